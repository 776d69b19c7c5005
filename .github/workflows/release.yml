name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: "1.95"

defaults:
  run:
    shell: bash

jobs:
  programs:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: windows-2025, target: x86_64-pc-windows-msvc }
          - { runner: macos-15, target: aarch64-apple-darwin }
          - { runner: macos-15-intel, target: x86_64-apple-darwin }
          # The oldest at hand, since the programs need its C library or a later one.
          - { runner: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { runner: ubuntu-22.04-arm, target: aarch64-unknown-linux-gnu }
    runs-on: ${{ matrix.runner }}
    env:
      TARGET: ${{ matrix.target }}
      # So that Windows needs no runtime library installed.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -Ctarget-feature=+crt-static
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo test --locked
      - name: Build the wheel and the download
        run: |
          python -m pip install "maturin>=1.9,<2"
          maturin build --profile dist --out dist
          python packaging/archive.py "$TARGET" target/dist dist
      - name: Make a book with the wheel
        run: |
          python -m pip install --no-index --find-links dist sudoku-press
          sudoku-press book examples/paperback.toml --locked
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: dist

  site:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
      - run: cargo site
      - name: Test it in a browser
        env:
          CHROMIUM: /usr/bin/google-chrome
          SITE: ${{ github.workspace }}/target/site
          SUDOKU_PRESS: ${{ github.workspace }}/target/debug/sudoku-press
        run: |
          cargo build --locked
          npm --prefix tests/browser ci
          npm --prefix tests/browser run test:site
      - run: mkdir dist && cd target && zip -qr ../dist/sudoku-press-site.zip site
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: dist

  publish:
    if: github.ref_type == 'tag'
    needs: [programs, site]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with:
          path: dist
          merge-multiple: true
      - name: Draft the release, with checksums and notices
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          cp THIRD-PARTY-NOTICES dist/
          (cd dist && sha256sum -- *) >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes dist/* SHA256SUMS
