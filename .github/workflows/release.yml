# Builds and tests on each system. A tag like v0.3.0 also attaches the packages to a release and publishes the site.
# The work is in scripts/, so that all of it can be run by hand.
name: Release

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  # Debian 12 is the oldest system that we support, and a package needs runtimes no older than its builder's.
  check:
    runs-on: ubuntu-24.04
    container:
      image: debian:12
      # The first reaps the engines that tests kill. The sanitisers turn off the randomising of addresses.
      options: --init --security-opt seccomp=unconfined
    steps:
      # Without git, the checkout is no repository.
      - run: apt-get update && apt-get install -y --no-install-recommends git ca-certificates curl bzip2
      - uses: actions/checkout@v7
      - run: git config --global --add safe.directory "$PWD"
      - uses: mamba-org/setup-micromamba@v3
      - run: .ci/run
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build-site

  linux:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates curl bzip2
      - uses: actions/checkout@v7
      - run: scripts/release/check-install.sh tarball deb
      - uses: mamba-org/setup-micromamba@v3
      - run: scripts/release/wheels.sh
      - uses: actions/upload-artifact@v7
        with:
          name: package-linux
          path: |
            build-package/*.deb
            build-package/*.tar.gz
            build-package/*.whl
          if-no-files-found: error

  macos:
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v7
      - run: scripts/test.sh
      - run: scripts/package.sh
      - uses: mamba-org/setup-micromamba@v3
      - run: scripts/release/wheels.sh
      - uses: actions/upload-artifact@v7
        with:
          name: package-macos
          path: |
            build-package/*.tar.gz
            build-package/*.whl
          if-no-files-found: error

  windows-build:
    runs-on: ubuntu-24.04
    container:
      image: debian:12
      options: --init
    steps:
      - uses: actions/checkout@v7
      - run: scripts/windows.sh test
      - uses: actions/upload-artifact@v7
        with:
          name: package-windows
          path: build-windows/*.zip
          if-no-files-found: error
      - uses: actions/upload-artifact@v7
        with:
          name: windows-programs
          path: |
            build-windows/ringside.exe
            build-windows/tests/*.exe
            build-windows/tests/version-*
          if-no-files-found: error

  windows:
    needs: windows-build
    runs-on: windows-2025
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          name: windows-programs
          path: build-windows
      - run: scripts/release/test-on-windows.sh

  release:
    if: github.ref_type == 'tag'
    needs: [check, linux, macos, windows]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          pattern: package-*
          merge-multiple: true
          path: build-packages
      - run: scripts/release/publish.sh "$GITHUB_REF_NAME" build-packages/*
        env:
          GH_TOKEN: ${{ github.token }}

  publish-site:
    needs: release
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
