# A man page, from the rows of common/core/help_table.hpp.

function roff(text) {
  gsub(/\\/, "\\e", text)
  gsub(/-/, "\\-", text)
  gsub(/'/, "\\(aq", text)
  gsub(/`/, "\\(ga", text)
  return text ~ /^\./ ? "\\&" text : text
}

function flags(text,    at, first) {
  at = index(text " ", " ")
  first = substr(text, 1, at - 1)
  gsub(/,/, ", ", first)
  return "\\fB" roff(first) "\\fR" roff(substr(text, at))
}

{ top = $1 == name }
verbatim && $5 !~ /^ / { print ".EE"; verbatim = 0 }

$2 == "about" && top {
  summary = $5
  sub(/\.( .*)?$/, "", summary)
  print ".TH " toupper(name) " 1 \"\" \"" version "\" \"User Commands\""
  print ".nh\n.ad l\n.SH NAME\n" name " \\- " roff(summary)
}
$2 == "about" && !top {
  if (!commands++) print ".SH COMMANDS"
  print ".SS " roff($1)
}
$2 == "about" { about = $5 }
$2 == "usage" && top { print ".SH SYNOPSIS\n" roff($5) "\n.SH DESCRIPTION\n" roff(about) }
$2 == "usage" && !top { print roff(about) "\n.PP\n.B " roff($5) }
$2 == "heading" && top { print ".SH " roff(toupper($5)) }
$2 == "option" && !top && $3 ~ /^-h,--help/ { next }
$2 == "option" || $2 == "argument" || $2 == "command" { print ".TP\n" flags($3) "\n" roff($5) }
$2 == "note" && top && !notes++ {
  print ".SH NOTES"
  last = "note."
}
$2 == "note" && $5 ~ /^ / {
  if (!verbatim++) print ".EX"
  print roff($5)
}
$2 == "note" && $5 ~ /^[^ ]/ {
  if (last !~ /^note[^ ]/) print ".PP"
  print roff($5)
}
{ last = $2 $5 }

END { if (verbatim) print ".EE" }
