# From the project's root: docker build -f docker/Dockerfile -t inarow .
ARG BASE=debian:bookworm-slim

FROM ${BASE} AS build
WORKDIR /src
COPY . .
RUN ./dev build && strip build/release/bin/*

FROM ${BASE}
RUN apt-get update \
 && apt-get install -y --no-install-recommends libspdlog1.10 libfmt9 libsqlite3-0 libsodium23 \
      libutf8proc2 libpugixml1v5 libncursesw6 zlib1g \
 && rm -rf /var/lib/apt/lists/* \
 && useradd --uid 10001 --create-home inarow \
 && install -d -m 700 -o inarow /data
COPY --from=build /src/build/release/bin/ /usr/local/bin/
ENV LANG=C.UTF-8
USER 10001
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["inarow-server", "--data", "/data"]
CMD ["--listen", "0.0.0.0:8080"]
