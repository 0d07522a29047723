# shellcheck shell=bash disable=SC2034 # $port is for scripts/image.

container=inarow-trial-$$

build_image() {
  docker build -f docker/Dockerfile ${BASE:+--build-arg BASE} --build-arg INAROW_JOBS -t inarow .
}

start_server() {
  docker run --detach --name "$container" --read-only --cap-drop ALL \
    --security-opt no-new-privileges --env INAROW_ADMIN_TOKEN --health-interval 1s \
    --publish 127.0.0.1::8080 --volume "$container:/data" inarow >/dev/null
  port=$(docker port "$container" 8080/tcp)
  port=${port##*:}
}

await_health() {
  local state format='{{.State.Status}} {{.State.Health.Status}}'
  while state=$(docker inspect --format "$format" "$container") && [[ $state == running\ start* ]]
  do
    sleep 0.5
  done
  [[ $state == 'running healthy' ]] || die "the container is $state"
}

in_container() { docker exec --interactive "$container" "$@"; }

stop_server() {
  local code
  docker stop "$container" >/dev/null
  code=$(docker wait "$container")
  [[ $code == 0 ]] || die "the server exited $code"
  docker rm "$container" >/dev/null
}

server_log() { docker logs "$container"; }

clean_up() {
  docker rm --force "$container" &>/dev/null || true
  docker volume rm --force "$container" &>/dev/null || true
}
