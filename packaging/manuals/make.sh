#!/usr/bin/env bash
# make.sh PROGRAM FOLDER: writes a program's man page and its bash, zsh and fish completions.
# All come from its --help, so none can fall behind its commands and flags.
set -euo pipefail
here=$(dirname "${BASH_SOURCE[0]}")
program=$1 folder=$2 name=${1##*/}

# The builder's language and INAROW_ variables must not show in the result.
ask() { env -i "$program" "$@"; }

# Prints the rows of help.awk for a command, and then for each command below it.
describe() {
  local rows kind word
  rows=$(ask "$@" --help | awk -v command="$name${*:+ $*}" -f "$here/help.awk")
  printf '%s\n' "$rows"
  while IFS=$'\t' read -r _ kind word _; do
    [[ $kind != command ]] || describe "$@" "$word" </dev/null
  done <<<"$rows"
}

table=$(describe)
version=$(ask --version)
render() { awk -F '\t' -v name="$name" -v version="$version" -f "$here/$1.awk" <<<"$table"; }

mkdir -p "$folder"
render man | cat - "$here/$name.roff" | gzip -9n >"$folder/$name.1.gz"
render bash >"$folder/$name"
render zsh >"$folder/_$name"
render fish >"$folder/$name.fish"
