name: Test, build and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Ubuntu on offer, as the app needs a glibc as new as its builder's.
          - os: ubuntu-22.04
            app: xvfb-run -a dist/Yaniv/yaniv
          - os: windows-latest
            app: dist/Yaniv/Yaniv.exe
          - os: macos-latest
            app: dist/Yaniv/Yaniv.app/Contents/MacOS/Yaniv
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y xvfb
      - run: python -m pip install uv && uv sync --locked --all-groups --python python
      - run: uv run pytest
      - if: runner.os == 'Linux'
        run: uv run ruff check && uv run mypy --strict && uv run lint-imports
      - run: uv run --group build python -m release
      # The pipe gives a windowed program somewhere to print.
      - name: Self-test
        run: ${{ matrix.app }} --self-test 2>&1 | cat
      - uses: actions/upload-artifact@v4
        with:
          name: app-${{ matrix.os }}
          path: dist/yaniv-*
          if-no-files-found: error

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: dist
          merge-multiple: true
      - name: Attach the archives, whose version must be the tag's
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" --generate-notes dist/yaniv-"${GITHUB_REF_NAME#v}"-*
