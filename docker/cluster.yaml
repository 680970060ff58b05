# Three nodes behind Caddy. docs/cluster.md says what to put in docker/.env; then:
# docker compose -f docker/cluster.yaml up --detach
name: branchess-cluster

x-node: &node
  build:
    context: ..
    dockerfile: docker/Dockerfile
    args: [NODE_IMAGE, RUST_IMAGE, RUNTIME_IMAGE]
  restart: unless-stopped
  environment:
    BRANCHESS_DATABASE: postgres://branchess:${POSTGRES_PASSWORD:?}@postgres/branchess
    BRANCHESS_NATS: nats://branchess:${NATS_PASSWORD:?}@nats
    BRANCHESS_PUBLIC_URL: https://${DOMAIN:?}
    BRANCHESS_ORGANISER_KEY:
    # The nodes publish no port, so only this file's containers reach them.
    BRANCHESS_TRUSTED_PROXY: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    BRANCHESS_LOG_FORMAT: json
  ulimits:
    nofile: 1048576
  depends_on:
    postgres: { condition: service_healthy }
    nats: { condition: service_started }

services:
  node1: *node
  node2: *node
  node3: *node

  postgres:
    image: ${POSTGRES_IMAGE:-docker.io/library/postgres:15}
    restart: unless-stopped
    environment:
      POSTGRES_USER: branchess
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, branchess]
      interval: 2s
      retries: 30

  nats:
    image: ${NATS_IMAGE:-docker.io/library/nats:2}
    restart: unless-stopped
    command: [--user, branchess, --pass, "${NATS_PASSWORD:?}"]

  caddy:
    image: ${CADDY_IMAGE:-docker.io/library/caddy:2}
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    environment:
      DOMAIN: ${DOMAIN:?}
      NODES: node1:8080 node2:8080 node3:8080
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", "caddy:/data"]
    ulimits:
      nofile: 1048576

volumes:
  postgres:
  caddy:
