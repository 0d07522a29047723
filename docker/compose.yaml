# From the project's root: docker compose -f docker/compose.yaml up -d --build
#
# docker/.env, if there is one, holds any INAROW_ setting of the server, and these:
#   PUBLISH=8080            Opens the plain port to other machines
#   COMPOSE_PROFILES=tls    Adds Caddy on ports 80 and 443...
#   DOMAIN=example.org      ...with a certificate for this name
#   NETWORK=172.29.85       The containers' /24, if that one is taken
#   NETWORK6=fd3c:91e7:5a02:85   Their /64
#   IPV6=false              For a kernel without IPv6
name: inarow

x-confined: &confined
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  stop_grace_period: 15s
  logging:
    driver: json-file
    options: { max-size: 10m, max-file: "5" }

services:
  server:
    <<: *confined
    build:
      context: ..
      dockerfile: docker/Dockerfile
      args: [INAROW_JOBS]
    env_file:
      - { path: .env, required: false }
    environment:
      # Other containers of this network can reach it; it is never published.
      INAROW_METRICS_LISTEN: "${INAROW_METRICS_LISTEN:-[::]:9090}"
      # Caddy, by either protocol. Not the subnets: a published port's traffic may come from their
      # gateways. A fixed IPv6 address would not go with IPV6=false.
      INAROW_TRUSTED_PROXIES: ${INAROW_TRUSTED_PROXIES:-${NETWORK:-172.29.85}.200,${NETWORK6:-fd3c:91e7:5a02:85}::1:0/112}
      # For the client: docker compose exec server inarow ...
      INAROW_SERVER: localhost:8080
    # Loopback unless asked, because a published port bypasses the host's firewall.
    ports: ["${PUBLISH:-127.0.0.1:8080}:8080"]
    volumes: ["data:/data"]

  caddy:
    <<: *confined
    profiles: [tls]
    build: { context: ., dockerfile: services.Dockerfile, target: caddy }
    cap_add: [NET_BIND_SERVICE]
    environment:
      DOMAIN: ${DOMAIN:-localhost}
      # Caddy saves a copy of its settings, and the root is read-only.
      XDG_CONFIG_HOME: /data/config
    ports: ["80:80", "443:443"]
    volumes: ["certificates:/data"]
    networks:
      default:
        ipv4_address: ${NETWORK:-172.29.85}.200

networks:
  default:
    # Without it, Docker relays all who come over IPv6 from one address, the gateway's.
    enable_ipv6: ${IPV6:-true}
    ipam:
      config:
        # Addresses are handed out from the lower half, so none but Caddy can have Caddy's.
        - subnet: ${NETWORK:-172.29.85}.0/24
          ip_range: ${NETWORK:-172.29.85}.0/25
        - subnet: ${NETWORK6:-fd3c:91e7:5a02:85}::/64
          gateway: ${NETWORK6:-fd3c:91e7:5a02:85}::1
          ip_range: ${NETWORK6:-fd3c:91e7:5a02:85}::1:0/112

volumes:
  data:
  certificates:
