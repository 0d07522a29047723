#!/usr/bin/env bash
# make.sh PROGRAM FOLDER: writes a program's man page and its bash, zsh and fish completions.
# All come from its CLI11 model, so none can fall behind its commands and flags.
set -euo pipefail
here=$(dirname "${BASH_SOURCE[0]}")
program=$1 folder=$2 name=${1##*/}

# The builder's language and INAROW_ variables must not show in the result.
table=$(env -i INAROW_HELP_TABLE=1 "$program" --help)
version=$(env -i "$program" --version)
render() { awk -F '\t' -v name="$name" -v version="$version" -f "$here/$1.awk" <<<"$table"; }

mkdir -p "$folder"
render man | cat - "$here/$name.roff" | gzip -9n >"$folder/$name.1.gz"
render bash >"$folder/$name"
render zsh >"$folder/_$name"
render fish >"$folder/$name.fish"
