# shellcheck shell=bash disable=SC2154 # $scratch and $cache come from scripts/image.
# Needs no daemon and no registry. The server runs in a chroot, on the host's loopback.

install_missing buildah:buildah mmdebstrap:mmdebstrap procps:pgrep ccache:ccache uidmap:newuidmap \
  debian-archive-keyring:/usr/share/keyrings/debian-archive-keyring.gpg
# The volume must belong to the image's user, which takes root, if only of a user namespace.
((EUID == 0)) || exec buildah unshare scripts/image buildah

export BUILDAH_ISOLATION=chroot
container='' runner=''

buildah() {
  command buildah --storage-driver vfs --root "$scratch/store" --runroot "$scratch/run" "$@"
}

# A bare Debian without manuals or syncs, as the official slim image is. That keeps the licences,
# which the page's bundle needs.
make_base() {
  local tarball=$cache/bookworm-slim.tar empty
  if [[ ! -e $tarball ]]; then
    say "making a base image, once, in $tarball"
    mkdir -p "$cache"
    mmdebstrap --quiet --variant=minbase --format=tar --dpkgopt=force-unsafe-io \
      --dpkgopt='path-exclude=/usr/share/'{doc,info,locale,man}'/*' \
      --dpkgopt='path-include=/usr/share/doc/*/copyright' bookworm "$tarball.part"
    mv "$tarball.part" "$tarball"
  fi
  empty=$(buildah from scratch)
  buildah add --quiet "$empty" "$tarball" /
  buildah commit --quiet --rm "$empty" localhost/base
}

build_image() {
  local compiled
  compiled=$(ccache --get-config cache_dir)
  mkdir -p "$compiled"
  [[ -n ${BASE:-} ]] || make_base
  # The OCI format has no HEALTHCHECK.
  buildah bud --format docker --file docker/Dockerfile --tag localhost/inarow \
    --build-arg BASE="${BASE:-localhost/base}" --build-arg INAROW_JOBS="${INAROW_JOBS:-}" \
    --volume "$compiled:/root/.cache/ccache" .
  buildah images
}

# Reads a list of the image's settings into the array NAME.
read_setting() {
  mapfile -t "$1" < <(buildah inspect --type image \
    --format "{{range .Docker.Config.$2}}{{println .}}{{end}}" localhost/inarow | grep .)
}

in_container() {
  buildah run --volume "$scratch/data:/data" --env INAROW_ADMIN_TOKEN="$INAROW_ADMIN_TOKEN" \
    --env INAROW_LISTEN="127.0.0.1:$port" --env INAROW_SERVER="127.0.0.1:$port" "$container" -- "$@"
}

start_server() {
  local line
  container=$(buildah from --pull-never localhost/inarow)
  # As Docker does, start the volume as a copy of the image's folder.
  [[ -e $scratch/data ]] || cp -a "$(buildah mount "$container")/data" "$scratch/data"
  # Else the image's VOLUME hides ours.
  buildah config --volume /data- "$container"
  # The nearest to a read-only root: the user can now write nowhere in it.
  find "$(buildah mount "$container")" -type d -perm -o+w -exec chmod o-w {} +

  read_setting entrypoint Entrypoint
  mkfifo "$scratch/output"
  in_container "${entrypoint[@]}" </dev/null >"$scratch/output" 2>"$scratch/log" &
  runner=$!
  exec 3<"$scratch/output"
  rm "$scratch/output"
  read -r -t 120 -u 3 line || die "the server did not start"
  port=${line##*:}
}

await_health() {
  read_setting check Healthcheck.Test
  in_container "${check[@]:1}" </dev/null >&2 || die "the image's health check failed"
}

# buildah would answer a signal by killing the server outright, so it goes to the last descendant.
signal_server() {
  local pid=$runner child
  while child=$(pgrep --oldest --parent "$pid"); do pid=$child; done
  kill "-$1" "$pid"
}

stop_server() {
  local code=0
  signal_server TERM
  wait "$runner" || code=$?
  runner=''
  ((code == 0)) || die "the server exited $code"
  ! in_container "${check[@]:1}" &>/dev/null </dev/null ||
    die "the health check passes with no server"
  buildah rm "$container" >/dev/null
}

server_log() { [[ ! -e $scratch/log ]] || cat "$scratch/log"; }

clean_up() {
  [[ -z $runner ]] || { signal_server KILL && wait "$runner"; } 2>/dev/null || true
  buildah rm --all >/dev/null || true
}
