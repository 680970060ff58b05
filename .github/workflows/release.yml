name: Release

on:
  push:
    tags: ["v*"]
  # Builds and checks the binaries, and publishes nothing.
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      matrix:
        include:
          - {
              name: linux-x86_64,
              os: ubuntu-24.04,
              target: x86_64-unknown-linux-musl,
              engine: ARCH=x86-64 EXTRALDFLAGS=-static,
            }
          - {
              name: linux-arm64,
              os: ubuntu-24.04-arm,
              target: aarch64-unknown-linux-musl,
              engine: ARCH=armv8 EXTRALDFLAGS=-static,
            }
          - { name: macos-arm64, os: macos-15, target: aarch64-apple-darwin, engine: ARCH=apple-silicon COMP=clang }
          - { name: macos-x86_64, os: macos-15-intel, target: x86_64-apple-darwin, engine: ARCH=x86-64 COMP=clang }
          - { name: windows-x86_64, os: windows-2025, target: x86_64-pc-windows-msvc, engine: ARCH=x86-64 COMP=mingw }
    runs-on: ${{ matrix.os }}
    env:
      NAME: branchess-${{ matrix.name }}
      TARGET: ${{ matrix.target }}
      BINARY: target/${{ matrix.target }}/dist/branchess${{ contains(matrix.target, 'windows') && '.exe' || '' }}
      # With this and musl, no binary needs a C runtime to be installed.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
      CC_x86_64_unknown_linux_musl: musl-gcc
      CC_aarch64_unknown_linux_musl: musl-gcc
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 22
          package-manager-cache: false
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install --yes musl-tools
      - run: rustup toolchain install 1.95 --profile minimal --target "$TARGET"
      - run: cargo +1.95 build --profile dist --locked --target "$TARGET"
      - run: tests/serves-a-game "$BINARY"
      - uses: actions/checkout@v7
        with:
          repository: official-stockfish/Stockfish
          ref: sf_15.1
          path: stockfish
          persist-credentials: false
      # For the plainest processor of each kind, since schools have old laptops.
      - run: make -C stockfish/src -j build ${{ matrix.engine }}
      - run: .github/pack "$NAME" "$BINARY" stockfish
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: ${{ env.NAME }}.*
          if-no-files-found: error

  publish:
    if: github.event_name == 'push'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: sha256sum branchess-* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes branchess-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
