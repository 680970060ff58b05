# From the top of the checkout: docker build -f docker/Dockerfile -t branchess .
ARG NODE_IMAGE=docker.io/library/node:22-bookworm-slim
ARG RUST_IMAGE=docker.io/library/rust:1.95-bookworm
ARG RUNTIME_IMAGE=docker.io/library/debian:bookworm-slim

FROM ${NODE_IMAGE} AS node

FROM ${RUST_IMAGE} AS build
COPY --from=node /usr/local /opt/node
ENV PATH=/opt/node/bin:${PATH}
WORKDIR /source
COPY . .
RUN --mount=type=cache,target=/source/target \
    cargo build --profile dist --locked && cp target/dist/branchess /branchess

FROM ${RUNTIME_IMAGE}
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates curl stockfish \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --no-create-home --shell /usr/sbin/nologin branchess \
    && install --directory --owner branchess --group branchess --mode 700 /data
COPY --from=build /branchess /usr/local/bin/branchess
USER 10001
ENV BRANCHESS_LISTEN=0.0.0.0:8080 BRANCHESS_DATA=/data BRANCHESS_NO_OPEN=1
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=3s --start-period=30s \
    CMD curl --fail --silent --noproxy '*' "http://127.0.0.1:${BRANCHESS_LISTEN##*:}/healthz"
ENTRYPOINT ["branchess"]
