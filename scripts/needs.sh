# shellcheck shell=bash disable=SC2034 # The scripts that source this one use its lists.
# What each job needs, and how to install it.

# Each need is PACKAGE:PROOF. A proof is a full path, a header or library (it has a dot), or a
# program on PATH.
# A package that starts a service belongs in install_test_tools instead.
build_needs=(
  g++:c++ cmake:cmake ninja-build:ninja pkgconf:pkg-config ccache:ccache
  libboost-dev:boost/url.hpp libboost-url-dev:libboost_url.so
  nlohmann-json3-dev:nlohmann/json.hpp libspdlog-dev:spdlog/spdlog.h libsqlite3-dev:sqlite3.h
  libsodium-dev:sodium.h libcli11-dev:CLI/CLI.hpp libexpected-dev:tl/expected.hpp
  libutf8proc-dev:utf8proc.h libpugixml-dev:pugixml.hpp libncurses-dev:curses.h
  zlib1g-dev:zlib.h libssl-dev:openssl/ssl.h libtomlplusplus-dev:toml++/toml.h
  prometheus-cpp-dev:prometheus/registry.h libjemalloc-dev:jemalloc/jemalloc.h libpq-dev:libpq-fe.h
  libnats-dev:nats/nats.h libicu-dev:unicode/uspoof.h liblemon-dev:lemon/matching.h
  esbuild:esbuild libjs-cryptojs:/usr/share/javascript/cryptojs/rollups/sha256.js
  node-qrcode-generator:/usr/share/javascript/qrcode-generator/qrcode.js
)
python_needs=(
  python3-websockets:/usr/lib/python3/dist-packages/websockets
  python3-jsonpatch:/usr/lib/python3/dist-packages/jsonpatch.py
  python3-pytest:/usr/lib/python3/dist-packages/pytest
  python3-pytest-asyncio:/usr/lib/python3/dist-packages/pytest_asyncio
  python3-pip:/usr/lib/python3/dist-packages/pip python3-wheel:/usr/lib/python3/dist-packages/wheel
  python3-setuptools:/usr/lib/python3/dist-packages/setuptools git:git
)
node_needs=(nodejs:node npm:npm)
test_needs=(
  libgtest-dev:gtest/gtest.h libgmock-dev:gmock/gmock.h libbenchmark-dev:benchmark/benchmark.h
  tmux:tmux openssl:openssl tzdata:/usr/share/zoneinfo/UTC # PostgreSQL reads it.
  "${python_needs[@]}" "${node_needs[@]}"
)
browser_needs=("chromium:${CHROMIUM:-chromium}" "firefox-esr:${FIREFOX:-firefox-esr}")
# Other systems have Chinese and emoji fonts of their own.
[[ ! -e /etc/debian_version ]] || browser_needs+=(
  dbus-x11:dbus-daemon # Chromium needs a session bus, and apt's own choice starts a system one.
  fonts-noto-cjk:/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc
  fonts-noto-color-emoji:/usr/share/fonts/truetype/noto/NotoColorEmoji.ttf
)
# One version of clang-format, because versions disagree.
format_needs=(git:git clang-format-14:clang-format-14 "${node_needs[@]}")
lint_needs=(
  clang-tidy:clang-tidy shellcheck:shellcheck flake8:/usr/bin/flake8 mypy:/usr/bin/mypy
)
# PgBouncer is only unpacked, so nothing else brings the libraries that it links.
pgbouncer_needs=(libevent-dev:event.h libc-ares-dev:ares.h)
bench_needs=(sqlite3:sqlite3 strace:strace)
package_needs=(dpkg-dev:dpkg-shlibdeps file:file)

cache=${XDG_CACHE_HOME:-$HOME/.cache}/inarow
tools=$cache/tools

say() { printf 'dev: %s\n' "$*" >&2; }
die() { say "$@"; exit 1; }

# Stands before a test program, so that one that hangs fails. In the foreground, or Ctrl-C would not
# reach it.
with_deadline=(timeout --foreground --verbose --kill-after=30s "${TEST_DEADLINE:-45m}")

have() {
  local root path
  [[ $1 != /* ]] || { [[ -e $1 ]]; return; }
  [[ $1 == *.* ]] || { command -v "$1" >/dev/null; return; }
  for root in /usr /usr/local /opt/homebrew; do
    for path in "$root"/{include,include/postgresql,lib,lib64,lib/*-linux-*}/"$1"; do
      [[ ! -e $path ]] || return 0
    done
  done
  return 1
}

is_debian() { grep -Eqs '^ID(_LIKE)?=.*(debian|ubuntu)' /etc/os-release; }

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

install_missing() {
  local need missing=()
  for need in "$@"; do
    have "${need#*:}" || missing+=("${need%%:*}")
  done
  ((${#missing[@]})) || return 0
  is_debian ||
    die "install your system's equivalents of these Debian packages, then run this again:" \
      "${missing[*]}"
  if grep -qs '^VERSION_CODENAME=bookworm' /etc/os-release; then
    missing=("${missing[@]/#libboost-dev/libboost1.81-dev}")
    missing=("${missing[@]/#libboost-url-dev/libboost-url1.81-dev}")
  fi
  ((EUID == 0)) || have sudo ||
    die "there is no sudo here. As root, run: apt-get install ${missing[*]}"
  say "installing ${missing[*]}"
  as_root apt-get update -qq >&2
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends --no-remove "${missing[@]}" >&2 ||
    die "that failed. This script never removes a package; to settle a conflict yourself, run:" \
      "apt-get install ${missing[*]}"
}

# Takes the files that match PATTERN out of PACKAGE, into FOLDER. Installing the package would also
# start its service, on a port.
unpack() {
  local package=$1 pattern=$2 folder=$3 scratch
  say "unpacking $pattern from the package $package into $folder"
  mkdir -p "$folder"
  scratch=$(mktemp -d "$tools/unpack.XXXXXX")
  (
    trap 'rm -rf "$scratch"' EXIT
    cd "$scratch" || exit
    # shellcheck disable=SC2086 # It is a pattern.
    apt-get download -qq -o APT::Sandbox::User="$(id -un)" "$package" >&2 &&
      dpkg -x ./*.deb . && cp -af $pattern "$folder/"
  ) || die "that failed. Run 'apt-get update' as root, then this again"
}

# Takes PROGRAM out of the first of the PACKAGES that apt knows.
unpack_missing() {
  local program=$1 package
  have "$program" && return
  is_debian || die "put $program on PATH, then run this again"
  for package in "${@:2}"; do
    ! apt-cache show "$package" 2>/dev/null | grep '^Filename:' >/dev/null || break
  done
  unpack "$package" "usr/*bin/$program" "$tools/bin"
}

# Prints the folder of PostgreSQL's programs, if there is one.
postgres_bin() {
  local initdb
  for initdb in {"$tools/postgres",}/usr/lib/postgresql/*/bin/initdb "$(command -v initdb)"; do
    [[ ! -x $initdb ]] || { dirname "$(realpath "$initdb")"; return; }
  done
  return 1
}

# The libraries that it links come with libpq and CMake.
find_postgres() {
  local bin package
  bin=$(postgres_bin) && [[ -x $bin/psql ]] && return
  is_debian || die "put PostgreSQL's initdb and psql on PATH, then run this again"
  package=$(apt-cache depends postgresql 2>/dev/null | grep -oE 'postgresql-[0-9]+' | head -1) ||
    die "apt knows no PostgreSQL. Run 'apt-get update' as root, then this again"
  unpack "$package" usr "$tools/postgres"
  unpack "${package/-/-client-}" usr "$tools/postgres" # psql, pg_dump and pg_basebackup.
}

find_cluster_services() {
  export PATH=$PATH:$tools/bin
  unpack_missing nats-server nats-server
  find_postgres
}

# Debian's docker-compose is the retired version 1. Without any, its test skips and says so.
find_compose() {
  docker compose version &>/dev/null || have docker-compose || ! have micromamba || {
    say "installing conda-forge's docker-compose into $tools"
    mkdir -p "$tools/bin"
    micromamba create -q -y -p "$tools/compose" --override-channels -c conda-forge \
      docker-compose >&2 && ln -sf ../compose/bin/docker-compose "$tools/bin/"
  } || say "that failed, so the compose file will not be checked"
}

# Puts the programs that the tests try ours against on PATH.
install_test_tools() {
  find_cluster_services
  unpack_missing nginx nginx
  unpack_missing caddy caddy
  have pgbouncer || install_missing "${pgbouncer_needs[@]}"
  unpack_missing pgbouncer pgbouncer
  unpack_missing promtool promtool prometheus
  find_compose
}

install_node_modules() {
  cmp -s package-lock.json node_modules/.installed && return
  say "installing the npm packages of package.json into node_modules/"
  npm ci --ignore-scripts --no-audit --no-fund >&2
  cp package-lock.json node_modules/.installed
}
