# Builds and tries the app on each system. For a tag such as v0.2.0, it also drafts a release with the archives.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # An old Ubuntu, since the app needs a C library at least as new as the one that it was built with.
        system: [ubuntu-22.04, windows-latest, macos-latest, macos-15-intel]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install
        run: python -m pip install --constraint constraints.txt --editable ".[package]"
      - name: Build
        run: python -m scripts.app.build
      - name: Use the built app
        env:
          PROGRAM: >-
            ${{ runner.os == 'macOS' && 'dist/Cardwright.app/Contents/MacOS/cardwright'
            || runner.os == 'Windows' && 'dist/Cardwright/cardwright.exe'
            || 'dist/Cardwright/cardwright' }}
        run: python -m scripts.app.smoke "$PROGRAM"
      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.system }}
          path: dist/Cardwright-*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum Cardwright-* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes Cardwright-* SHA256SUMS
