# Tests and packages on the three systems. A tag gets a release with the three zips.
name: build

on:
  push:
    branches: [main]
    tags: ["*"]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.11", "3.x"] # the oldest, whose zips are released, and the newest
        include:
          # A program needs at least the C library that it was built with. GitHub retires its old
          # systems, so ours is a container.
          - { os: ubuntu-latest, python: "3.11", container: "python:3.11-bookworm" }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        if: ${{ !matrix.container }}
        with:
          python-version: ${{ matrix.python }}
      - name: Install an X server for the tests of the real window
        if: runner.os == 'Linux'
        run: |
          ${{ !matrix.container && 'sudo' || '' }} sh -c 'apt-get update && apt-get install -y xvfb xdotool x11-utils x11-xkb-utils'
      - run: python tools/test.py -q
      - run: python tools/package.py
      - uses: actions/upload-artifact@v7
        if: matrix.python == '3.11'
        with:
          name: retro-${{ runner.os }}
          path: dist/*.zip
          if-no-files-found: error

  release:
    # A system that fails does not hold back the zips of the others.
    if: ${{ !cancelled() && github.ref_type == 'tag' }}
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_REPO: ${{ github.repository }}
      GH_TOKEN: ${{ github.token }}
      TAG: ${{ github.ref_name }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: |
          ls ./*.zip
          gh release view "$TAG" >/dev/null || gh release create "$TAG" --verify-tag --generate-notes
          gh release upload "$TAG" ./*.zip --clobber
