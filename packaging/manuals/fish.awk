# Completion for fish, from the rows of common/core/help_table.hpp.

function quoted(text) {
  gsub(/['\\]/, "\\\\&", text)
  return "'" text "'"
}

function offer(value) {
  if (value == "file") return " -F"
  if (value == "folder") return " -a '(__fish_complete_directories)'"
  return value ~ /^\(/ ? " -a '" substr(value, 2, length(value) - 2) "'" : ""
}

function complete(rest) { print "complete -c " name " -n '__" name "_at " $1 "'" rest }

BEGIN { print "complete -c " name " -f" }

$2 == "command" {
  known = known " '" $1 " " $3 "'"
  complete(" -a " $3 " -d " quoted($5))
}
$2 == "argument" && $4 != "other" { complete(offer($4)) }
$2 == "option" {
  sub(/ .*/, "", $3)
  sub(/^-/, " -s ", $3)
  sub(/(^ -s -|,--)/, " -l ", $3)
  gsub(/,--/, " -l ", $3)
  complete($3 ($4 == "" ? "" : $4 == "file" ? " -r" : " -x") offer($4) " -d " quoted($5))
}

END {
  print "function __" name "_at"
  print "    set -l found " name
  print "    for word in (commandline -opc)"
  print "        contains -- \"$found $word\"" known "; and set found \"$found $word\""
  print "    end"
  print "    test \"$found\" = \"$argv\""
  print "end"
}
