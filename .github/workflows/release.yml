# Builds and tests on each system. A tag like v0.2.0 also attaches the packages to a release and publishes the site.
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
  linux:
    # The oldest that we support, since a package needs runtimes no older than its builder's.
    runs-on: ubuntu-22.04
    steps:
      - uses: actions/checkout@v4
      - run: scripts/test.sh
      - run: scripts/release/check-install.sh tarball deb
      - uses: actions/upload-artifact@v4
        with:
          name: package-linux
          path: |
            build-package/*.deb
            build-package/*.tar.gz
          if-no-files-found: error

  macos:
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v4
      - run: scripts/test.sh
      - run: scripts/package.sh
      - uses: actions/upload-artifact@v4
        with:
          name: package-macos
          path: build-package/*.tar.gz
          if-no-files-found: error

  windows-build:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: scripts/windows.sh test
      - uses: actions/upload-artifact@v4
        with:
          name: package-windows
          path: build-windows/*.zip
          if-no-files-found: error
      - uses: actions/upload-artifact@v4
        with:
          name: windows-programs
          path: |
            build-windows/ringside.exe
            build-windows/tests/*.exe
          if-no-files-found: error

  windows:
    needs: windows-build
    runs-on: windows-2022
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: windows-programs
          path: build-windows
      - run: scripts/release/test-on-windows.sh

  site:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: scripts/site.sh
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build-site

  release:
    if: github.ref_type == 'tag'
    needs: [linux, macos, windows, site]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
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
        uses: actions/deploy-pages@v4
