# Three nodes behind a load balancer, with PostgreSQL and NATS. From the project's root:
#   printf '%s_PASSWORD=%s\n' POSTGRES "$(openssl rand -hex 24)" NATS "$(openssl rand -hex 24)" >>docker/.env
#   docker compose -f docker/cluster.yaml up -d --build
#
# docker/.env may also hold the nodes' INAROW_ settings, except those fixed below, and these:
#   PUBLISH=8080            Opens the plain port to other machines
#   COMPOSE_PROFILES=tls    Adds a balancer on ports 80 and 443...
#   DOMAIN=example.org      ...with a certificate for this name
#   NETWORK=172.29.86       The balancers' and nodes' /24, if that one is taken
#   NETWORK6=fd3c:91e7:5a02:86   Their /64
#   IPV6=false              For a kernel without IPv6
name: inarow-cluster

x-confined: &confined
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  stop_grace_period: 15s
  logging:
    driver: json-file
    options: { max-size: 10m, max-file: "5" }

x-often: &often { interval: 5s, timeout: 5s, start_period: 60s }

x-node: &node
  <<: *confined
  # node1 builds it, for all three.
  image: inarow-node
  pull_policy: never
  env_file:
    - { path: .env, required: false }
  environment:
    INAROW_POSTGRES: postgresql://inarow@postgres/inarow
    PGPASSWORD: &postgres-password ${POSTGRES_PASSWORD:?put one in docker/.env}
    INAROW_NATS: nats://inarow:${NATS_PASSWORD:?put one of letters and digits in docker/.env}@nats:4222
    # Long enough for the balancers to see /readyz fail.
    INAROW_DRAIN_DELAY_MS: ${INAROW_DRAIN_DELAY_MS:-4000}
    # Other containers of these networks can reach it; it is never published.
    INAROW_METRICS_LISTEN: "${INAROW_METRICS_LISTEN:-[::]:9090}"
    # The balancers, by either protocol. Not the subnets: the host reaches a node from their
    # gateways. Fixed IPv6 addresses would not go with IPV6=false.
    INAROW_TRUSTED_PROXIES: ${NETWORK:-172.29.86}.200,${NETWORK:-172.29.86}.201,${NETWORK6:-fd3c:91e7:5a02:86}::1:0/112
    # For the client: docker compose exec node1 inarow ...
    INAROW_SERVER: localhost:8080
  # A node keeps nothing, but the image would make a volume here for each new container.
  tmpfs: ["/data:uid=10001,gid=10001"]
  networks: [front, back]
  depends_on:
    postgres: { condition: service_healthy }
    nats: { condition: service_healthy }
  healthcheck:
    <<: *often
    test: [CMD, inarow-server, --check-health]

x-balancer: &balancer
  <<: *confined
  build: { context: ., dockerfile: services.Dockerfile, target: balancer }
  # The program is marked as needing it, whatever its port.
  cap_add: [NET_BIND_SERVICE]

x-balancing: &balancing
  NODES: node1:8080 node2:8080 node3:8080
  # Caddy saves a copy of its settings, and the root is read-only.
  XDG_CONFIG_HOME: /data/config

services:
  node1:
    <<: *node
    build:
      context: ..
      dockerfile: docker/Dockerfile
      args: [INAROW_JOBS]
  node2: *node
  node3: *node

  balancer:
    <<: *balancer
    environment:
      <<: *balancing
      SITE: ":8080"
    # Loopback unless asked, because a published port bypasses the host's firewall.
    ports: ["${PUBLISH:-127.0.0.1:8080}:8080"]
    tmpfs: [/data]
    networks:
      front:
        ipv4_address: ${NETWORK:-172.29.86}.200
    healthcheck:
      <<: *often
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8080/readyz"]

  tls:
    <<: *balancer
    profiles: [tls]
    environment:
      <<: *balancing
      SITE: ${DOMAIN:-localhost}
    ports: ["80:80", "443:443"]
    volumes: ["certificates:/data"]
    networks:
      front:
        ipv4_address: ${NETWORK:-172.29.86}.201

  postgres:
    <<: *confined
    # Another major version can't read this one's volume.
    image: postgres:17-bookworm
    # As root it would need capabilities, in order to become this user.
    user: postgres
    environment:
      POSTGRES_USER: inarow
      POSTGRES_PASSWORD: *postgres-password
    volumes: ["postgres:/var/lib/postgresql/data"]
    tmpfs: ["/var/run/postgresql:mode=1777", /tmp]
    shm_size: 256m
    networks: [back]
    healthcheck:
      <<: *often
      # By TCP: on its socket, the first start answers before the database has been made.
      test: [CMD, pg_isready, -q, -h, 127.0.0.1, -U, inarow]

  nats:
    <<: *confined
    build: { context: ., dockerfile: services.Dockerfile, target: nats }
    command: [nats-server, --config, /etc/nats/inarow.conf, --http_port, "8222"]
    environment:
      QUOTED_PASSWORD: '"${NATS_PASSWORD:?put one of letters and digits in docker/.env}"'
    networks: [back]
    healthcheck:
      <<: *often
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8222/healthz"]

networks:
  front:
    # Without it, Docker relays all who come over IPv6 from one address, the gateway's.
    enable_ipv6: ${IPV6:-true}
    ipam:
      config:
        # Addresses are handed out from the lower half, so none but a balancer can have a balancer's.
        - subnet: ${NETWORK:-172.29.86}.0/24
          ip_range: ${NETWORK:-172.29.86}.0/25
        - subnet: ${NETWORK6:-fd3c:91e7:5a02:86}::/64
          gateway: ${NETWORK6:-fd3c:91e7:5a02:86}::1
          ip_range: ${NETWORK6:-fd3c:91e7:5a02:86}::1:0/112
  back:
    internal: true

volumes:
  postgres:
  certificates:
