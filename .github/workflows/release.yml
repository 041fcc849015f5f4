# For a tag such as v0.2.0, builds the program and the wheels, and attaches them to a draft release.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          # The program needs a glibc as new as its builder's, so that is the oldest image that is not being retired.
          - { os: ubuntu-24.04, name: linux-x86_64 }
          - { os: ubuntu-24.04-arm, name: linux-aarch64 }
          - { os: macos-latest, name: macos-aarch64 }
          - { os: windows-latest, name: windows-x86_64, suffix: .exe }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      NAME: lowwater-${{ github.ref_name }}-${{ matrix.name }}
      PROGRAM: target/release/lowwater${{ matrix.suffix }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: cargo build --release --locked
      - name: Check the program, and that its version is the tag's
        run: |
          test "$("$PROGRAM" solve examples/dungeon.json --quiet)" = 7
          test "$("$PROGRAM" --version)" = "lowwater ${GITHUB_REF_NAME#v}"
      - name: Pack it
        run: |
          mkdir dist "$NAME"
          cp "$PROGRAM" README.md README.zh.md LICENSE-MIT LICENSE-APACHE "$NAME"
          python -c 'import os, shutil; shutil.make_archive("dist/" + os.environ["NAME"], "zip" if os.name == "nt" else "gztar", ".", os.environ["NAME"])'
      - uses: PyO3/maturin-action@v1
        with:
          # On Linux it builds in a container, whose glibc is too old for what the host built in `target`.
          args: --release --out dist --target-dir target/wheel
          manylinux: auto
      - name: Check the wheel
        run: |
          pip install dist/*.whl
          python -c 'import lowwater; assert lowwater.least_start([[-2, -3]]) == 6'
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: dist

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
