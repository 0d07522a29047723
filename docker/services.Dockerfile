# Caddy and NATS with our settings. Copied, not mounted: a mounted file keeps the checkout's owner
# and mode, and under a umask of 027 neither program could read it.

FROM caddy:2 AS caddy
COPY Caddyfile /etc/caddy/Caddyfile

FROM caddy:2.11-alpine AS balancer
COPY cluster.Caddyfile /etc/caddy/Caddyfile

FROM nats:2.11-alpine AS nats
COPY --chown=65534:65534 nats.conf /etc/nats/inarow.conf
USER 65534:65534
