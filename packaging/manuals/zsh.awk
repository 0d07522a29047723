# Completion for zsh, from the rows of common/core/help_table.hpp: a function for each command.

function function_of(command) {
  gsub(/ /, "_", command)
  return "_" command
}

function quoted(text) {
  gsub(/'/, "'\"'\"'", text)
  return "'" text "'"
}

function escaped(text) {
  gsub(/\[|\]|:|\\/, "\\\\&", text)
  return text
}

function action(value) {
  if (value == "file") return "_files"
  return value == "folder" ? "_files -/" : value == "other" ? " " : value
}

function add(spec) { specs[$1] = specs[$1] " \\\n    " quoted(spec) }

$2 == "about" { commands[++count] = $1 }
$2 == "command" { below[$1] = below[$1] "\n      " quoted($3 ":" $5) }
$2 == "argument" { add(($4 == "file" ? "*:" : ":") $3 ":" action($4)) }
$2 == "option" {
  split($3, words, " ")
  sub(/[=:].*/, "", words[2])
  for (i = split(words[1], names, ","); i > 0; i--) {
    if ($4 == "") add(names[i] "[" escaped($5) "]")
    else add(names[i] (names[i] ~ /^--/ ? "=" : "+") "[" escaped($5) "]:" words[2] ":" action($4))
  }
}

END {
  print "#compdef " name
  for (i = 1; i <= count; i++) {
    command = commands[i]
    print "\n" function_of(command) "() {"
    if (command in below) {
      print "  local curcontext=$curcontext state line"
      print "  _arguments -C" specs[command] " \\\n    ': :->command' '*:: :->rest' && return"
      print "  if [[ $state == command ]]; then"
      print "    local -a below=(" below[command] ")"
      print "    _describe command below"
      print "  elif [[ $state == rest ]]; then"
      print "    _call_function - " function_of(command) "_$line[1]"
      print "  fi"
    } else {
      print "  _arguments" specs[command]
    }
    print "}"
  }
  print "\n" function_of(name) " \"$@\""
}
