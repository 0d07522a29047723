# From the project's root: docker build -f docker/Dockerfile -t inarow .
ARG BASE=debian:bookworm-slim

FROM ${BASE} AS build
WORKDIR /src
# Before the sources, so that an upgrade finds this layer in the cache.
COPY scripts/needs.sh scripts/
RUN bash -ec '. scripts/needs.sh; install_missing "${build_needs[@]}" "${package_needs[@]}"'
COPY . .
ARG INAROW_JOBS
RUN mv "$(./dev package)" /inarow.deb

FROM ${BASE}
COPY --from=build /inarow.deb /tmp/
RUN groupadd --gid 10001 inarow \
 && useradd --uid 10001 --gid inarow --home-dir /data --shell /usr/sbin/nologin inarow \
 && install -d -m 700 -o inarow -g inarow /data \
 && apt-get update \
 && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends /tmp/inarow.deb \
 && apt-get clean \
 && rm -rf /var/lib/apt/lists/* /tmp/inarow.deb
# Not flags in CMD, which any flag of the operator's would replace.
ENV INAROW_LISTEN=[::]:8080 INAROW_DATA=/data LANG=C.UTF-8
# With a read-only root there is no /tmp to write to.
ENV TMPDIR=/data
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=15s --timeout=10s --start-period=60s CMD ["inarow-server", "--check-health"]
ENTRYPOINT ["inarow-server"]
CMD []
