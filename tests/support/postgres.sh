#!/usr/bin/env bash
# A throw-away PostgreSQL in the empty folder DIR, which it takes over. It has no port, only a
# socket in DIR: postgresql://player1:the-password@/postgres?host=DIR
#
#   postgres.sh start DIR        Also after a stop
#   postgres.sh stop DIR MODE    MODE: fast, or immediate for a crash
#   postgres.sh copy DIR FROM    Makes DIR a replica of the running FROM, which then gets no more
#   postgres.sh promote DIR      Starts that replica, and promotes it
#   postgres.sh sql DIR SQL
#   postgres.sh guard DIR        Stops it and removes DIR when standard input ends
set -euo pipefail
command=$1 folder=$2
# shellcheck source=scripts/needs.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../scripts/needs.sh"
cd "$folder"

# PostgreSQL refuses to run as root.
as_owner() {
  if ((EUID == 0)); then setpriv --reuid=65534 --regid=65534 --clear-groups "$@"; else "$@"; fi
}

make_cluster() {
  local bin
  bin=$(postgres_bin) || die "the tests need PostgreSQL: run ./dev tools"
  if ! as_owner test -x "$bin/initdb"; then # It was unpacked into root's home.
    cp -r "${bin%/lib/postgresql/*}" usr
    bin=$folder/usr/lib/postgresql/${bin##*/lib/postgresql/}
  fi
  ln -s "$bin" bin
  echo the-password >password
  ((EUID != 0)) || chown -hR 65534:65534 .
  as_owner bin/initdb -D data -U player1 --pwfile password -A scram-sha-256 -E UTF8 --locale=C \
    --no-sync >/dev/null
  # Only processes crash in the tests, never the machine.
  cat >>data/postgresql.conf <<CONF
listen_addresses = ''
unix_socket_directories = '$folder'
fsync = off
CONF
}

unset "${!PG@}"
export PGUSER=player1 PGPASSWORD=the-password
case $command in
  start)
    [[ -e data ]] || make_cluster
    as_owner bin/pg_ctl start -D data -l log -s -w || die "$(cat log)"
    ;;
  stop) as_owner bin/pg_ctl stop -D data -m "$3" -s -w ;;
  copy)
    ln -s "$3/bin" bin
    ((EUID != 0)) || chown -hR 65534:65534 .
    as_owner bin/pg_basebackup -h "$3" -D data --checkpoint fast --no-sync
    echo "unix_socket_directories = '$folder'" >>data/postgresql.conf
    as_owner touch data/standby.signal
    ;;
  promote)
    as_owner bin/pg_ctl start -D data -l log -s -w || die "$(cat log)"
    as_owner bin/pg_ctl promote -D data -s -w
    ;;
  sql) bin/psql -h "$folder" -d postgres -Xqc "$3" ;;
  guard)
    # What ends the test must not end this before it has cleaned up.
    trap '' INT TERM HUP
    cat >/dev/null
    [[ ! -e data/postmaster.pid ]] || as_owner bin/pg_ctl stop -D data -m immediate -s -w || true
    rm -rf "$folder"
    ;;
esac
