# Completion for bash, from the rows of common/core/help_table.hpp.

function offer(value) {
  if (value == "file") return "compopt -o default"
  if (value == "folder") return "compopt -o dirnames"
  if (value == "other") return ":"
  return "words='" substr(value, 2, length(value) - 2) "'"
}

function branch(pattern, action) { print "    " pattern ") " action " ;;" }

$2 == "about" { commands[++count] = $1 }
$2 == "command" {
  below[$1] = below[$1] " " $3
  known = known " | '" $1 " " $3 "'"
}
$2 == "argument" && $4 != "other" { argument[$1] = offer($4) }
$2 == "option" {
  sub(/ .*/, "", $3)
  for (i = split($3, names, ","); i > 0; i--) {
    if (names[i] ~ /^--/) flags[$1] = flags[$1] " " names[i]
    if ($4 != "") valued["'" $1 "/" names[i] "/'*"] = offer($4)
  }
}

END {
  print "_" name "() {"
  print "  local command=" name " word words='' typed=$2 flag=$3"
  print "  [[ $flag != = ]] || flag=${COMP_WORDS[COMP_CWORD - 2]}"
  print "  for word in \"${COMP_WORDS[@]:1:COMP_CWORD-1}\"; do"
  print "    case \"$command $word\" in ''" known ") command+=\" $word\" ;; esac"
  print "  done"
  print "  case $command/$flag/${typed:0:1} in"
  for (pattern in valued) branch(pattern, valued[pattern])
  for (i = 1; i <= count; i++) {
    command = commands[i]
    branch("'" command "/'*/-", "words='" flags[command] "'")
    words = "words='" (command in below ? below[command] : flags[command]) "'"
    branch("'" command "/'*", command in argument ? argument[command] : words)
  }
  print "  esac"
  print "  mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$typed\")"
  print "}"
  print "complete -F _" name " " name
}
