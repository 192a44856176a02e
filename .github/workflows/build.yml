# Tests and packages on the three systems. A tag gets a release with the three zips, and main is
# published to GitHub Pages, once the repository's settings name GitHub Actions as the pages' source.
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
      - run: python tools/test.py -q --ignore tests/browser
      - run: python tools/package.py
      - uses: actions/upload-artifact@v7
        if: matrix.python == '3.11'
        with:
          name: retro-${{ runner.os }}
          path: dist/*.zip
          if-no-files-found: error

  page:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    env:
      RETRO_WEB: ${{ github.workspace }}/dist/web
      RETRO_REQUIRE_BROWSERS: 1
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: python tools/web.py --check
      - run: python tools/web.py --into "$RETRO_WEB"
      - run: python tools/test.py -q tests/browser
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/web

  publish:
    if: github.ref == 'refs/heads/main'
    needs: page
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5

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
