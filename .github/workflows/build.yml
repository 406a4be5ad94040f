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
          # The app needs a glibc as new as its builder's, so it is built in an old system.
          - os: ubuntu-latest
            container: ubuntu:22.04
            app: xvfb-run -a dist/Yaniv/yaniv
          - os: windows-latest
            app: dist/Yaniv/Yaniv.exe
          - os: macos-latest
            mac: aarch64-apple-darwin
            oldest-macos: "11.0"
            app: dist/Yaniv/Yaniv.app/Contents/MacOS/Yaniv
          - os: macos-15-intel
            mac: x86_64-apple-darwin
            oldest-macos: "10.15"
            app: dist/Yaniv/Yaniv.app/Contents/MacOS/Yaniv
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 30
    env:
      UV_NO_SYNC: "1" # `uv run` must keep the wheels that are chosen below
    defaults:
      run:
        shell: bash
    steps:
      - if: matrix.container
        name: Furnish the container
        run: |
          apt-get update
          DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
            binutils ca-certificates gcc git libc6-dev libexpat1 libreadline8 libsqlite3-0 xauth xvfb \
            libxcursor1 libxext6 libxfixes3 libxi6 libxrandr2 libxss1
          # The runner's own cache holds a Python that needs the runner's glibc.
          mkdir /opt/tools && echo AGENT_TOOLSDIRECTORY=/opt/tools >> "$GITHUB_ENV"
          echo LANG=C.UTF-8 >> "$GITHUB_ENV"
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python -m pip install uv
      - if: runner.os != 'macOS'
        run: uv sync --locked --all-groups --python python
      # Left to itself, uv would take the NumPy that is made for the runner's new macOS.
      - if: runner.os == 'macOS'
        run: uv sync --locked --all-groups --python python --python-platform ${{ matrix.mac }}
        env:
          MACOSX_DEPLOYMENT_TARGET: ${{ matrix.oldest-macos }}
      - run: uv run pytest
      - if: runner.os == 'Linux'
        run: uv run ruff check && uv run mypy --strict && uv run lint-imports
      - if: runner.os == 'Windows'
        name: Install NSIS
        run: |
          choco install nsis --yes --no-progress
          echo 'C:\Program Files (x86)\NSIS' >> "$GITHUB_PATH"
      - run: uv run python -m release --home-page "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
      - if: runner.os == 'macOS'
        name: The bundle needs no newer macOS than the README says
        run: |
          needed=$(plutil -extract LSMinimumSystemVersion raw dist/Yaniv/Yaniv.app/Contents/Info.plist)
          diff <(echo "$needed") <(echo ${{ matrix.oldest-macos }})
      # The pipe gives a windowed program somewhere to print.
      - name: Self-test
        run: ${{ matrix.app }} --self-test 2>&1 | cat
      - if: runner.os == 'Linux'
        name: Self-test of the installed .deb
        run: |
          DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends ./dist/*.deb
          xvfb-run -a /usr/bin/yaniv --self-test
      - if: runner.os == 'Windows'
        name: Self-test of what the installer installs
        run: |
          setup=(dist/yaniv-*-setup.exe)
          MSYS_NO_PATHCONV=1 "${setup[0]}" /S
          "$LOCALAPPDATA/Programs/Yaniv/yaniv-cli.exe" --self-test
      - if: runner.os == 'macOS'
        name: Self-test from the disk image
        run: |
          hdiutil attach -nobrowse -mountpoint "$RUNNER_TEMP/image" dist/*.dmg
          test "$(readlink "$RUNNER_TEMP/image/Applications")" = /Applications
          "$RUNNER_TEMP/image/Yaniv.app/Contents/MacOS/Yaniv" --self-test
      - uses: actions/upload-artifact@v7
        with:
          name: app-${{ matrix.os }}
          path: dist/yaniv-*
          if-no-files-found: error

  page:
    runs-on: ubuntu-latest
    container:
      image: debian:12
      options: --cap-add=SYS_ADMIN --cap-add=NET_ADMIN # for a network of the tests' own
    timeout-minutes: 20
    env:
      LANG: C.UTF-8
    steps:
      - run: |
          apt-get update
          DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
            ca-certificates chromium git iproute2 nginx nodejs npm openssl python3-pip \
            webkit2gtk-driver xvfb
          pip install --break-system-packages uv
      - uses: actions/checkout@v5
      - run: npm ci && npm run check
      - run: uv run --locked --group browser pytest tests/browser

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [build, page]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - name: Attach the installers and archives, whose version must be the tag's
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" --generate-notes dist/yaniv-"${GITHUB_REF_NAME#v}"-*
