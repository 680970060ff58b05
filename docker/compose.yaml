# One server, with its games in a volume: docker compose -f docker/compose.yaml up --detach
name: branchess

services:
  branchess:
    build:
      context: ..
      dockerfile: docker/Dockerfile
      # Each is taken from the environment, if it is set there.
      args: [NODE_IMAGE, RUST_IMAGE, RUNTIME_IMAGE]
    image: branchess
    pull_policy: build
    restart: unless-stopped
    ports: ["${PORT:-8080}:8080"]
    volumes: ["data:/data"]
    environment:
      # A container cannot know the address by which phones reach its machine.
      - BRANCHESS_PUBLIC_URL
      - BRANCHESS_ORGANISER_KEY
    ulimits:
      nofile: 65536

volumes:
  data:
