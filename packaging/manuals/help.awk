# Reads CLI11's --help of one command, and prints rows with five fields between tabs:
#   command  kind  name  value  text
# `kind` is about, usage, heading, argument, option, command or note. An option's name is all that
# --help says of it before its text. `value` is what to complete there: "file", "folder",
# "(this that)", "other", or nothing for a flag.

function row(kind, name, value, text) { print command "\t" kind "\t" name "\t" value "\t" text }

function value_of(type) {
  if (type == "" || type ~ /^(\(|\[|Needs:|Excludes:)/) return ""
  if (match(type, /\{[a-z0-9_,-]+\}/)) type = substr(type, RSTART + 1, RLENGTH - 2)
  else sub(/[=:].*/, "", type)
  if (type ~ /^[a-z0-9_-]+([,|][a-z0-9_-]+)+$/) {
    gsub(/[,|]/, " ", type)
    return "(" type ")"
  }
  return type ~ /DIR|FOLDER/ ? "folder" : type ~ /FILE|PATH|SCRIPT/ ? "file" : "other"
}

function is_continued(at) { return lines[at + 1] ~ /^          +[^ ]/ }

# Returns the entry's last line.
function entry(at,    name, text, words) {
  name = substr(lines[at], 3)
  if (match(name, /  +/)) {
    text = substr(name, RSTART + RLENGTH)
    name = substr(name, 1, RSTART - 1)
  } else if (!is_continued(at) && substr(name, 28, 1) == " ") {
    # The name fills its column.
    text = substr(name, 29)
    name = substr(name, 1, 27)
  }
  while (is_continued(at)) {
    sub(/^ +/, "", lines[++at])
    text = text (text == "" ? "" : " ") lines[at]
  }
  split(name, words, " ")
  if (heading == "Subcommands") row("command", words[1], "", text)
  else if (heading == "Positionals") row("argument", words[1], value_of(toupper(words[1])), text)
  else row("option", name, value_of(words[2]), text)
  return at
}

{ lines[NR] = $0 }

END {
  for (i = 1; i <= NR && lines[i] !~ /^Usage: /; i++) about = about (i > 1 ? " " : "") lines[i]
  if (i > NR) {
    print "help.awk: the --help of " command " has no line of usage" >"/dev/stderr"
    exit 1
  }
  row("about", "", "", about)
  row("usage", "", "", substr(lines[i], 8))
  while (++i <= NR) {
    if (lines[i] == "") heading = ""
    heads_options = lines[i] ~ /^[^ ].*:$/ && lines[i + 1] ~ /^  -/
    if (heads_options || lines[i] ~ /^(Subcommands|Positionals):$/) {
      heading = substr(lines[i], 1, length(lines[i]) - 1)
      row("heading", "", "", heading)
    } else if (heading != "" && lines[i] ~ /^  /) {
      i = entry(i)
    } else if (lines[i] != "" || noted) {
      noted = 1
      row("note", "", "", lines[i])
    }
  }
}
