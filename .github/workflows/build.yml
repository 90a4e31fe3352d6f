name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
        python: ["3.11", "3.13"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - name: Test
        if: runner.os != 'Windows'
        run: packaging/test.sh -q
      - name: Test on Windows
        if: runner.os == 'Windows'
        shell: powershell
        run: |
          Add-WindowsCapability -Online -Name 'Language.Fonts.Hant~~~und-HANT~0.0.1.0'
          # The offscreen platform opens only files that end in .ttf or .otf.
          $fonts = New-Item -ItemType Directory "$env:RUNNER_TEMP\fonts"
          Copy-Item "$env:WINDIR\Fonts\*.ttf" $fonts
          Get-Item "$env:WINDIR\Fonts\msjh*.ttc" | ForEach-Object { Copy-Item $_ "$fonts\$($_.BaseName).ttf" }
          $env:QT_QPA_FONTDIR = $fonts
          packaging\test.bat -q
      - name: Lint
        if: runner.os == 'Linux' && matrix.python == '3.11'
        run: |
          .venv/bin/ruff check .
          .venv/bin/ruff format --check .
          .venv/bin/mypy
          .venv/bin/lint-imports
          packaging/js/check.sh

  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-24.04
            bundle: nightcall
            program: nightcall/nightcall
          - os: windows-latest
            bundle: nightcall
            program: nightcall/nightcall.exe
            smoke: --no-window
          - os: macos-latest
            bundle: Nightcall.app
            program: Nightcall.app/Contents/MacOS/nightcall
            smoke: --no-window
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install system packages
        if: runner.os == 'Linux'
        run: |
          source packaging/environment.sh
          install_system_packages "${APP_PACKAGES[@]}" xvfb xdotool pulseaudio pulseaudio-utils
      - name: Build the bundle
        run: |
          python -m pip install -r packaging/requirements-bundle.txt
          pyinstaller packaging/bundle/nightcall.spec
      - name: Try the bundle
        run: python packaging/smoke.py dist/${{ matrix.program }} ${{ matrix.smoke }}
      - name: Build the wheel from the sdist, and try it
        if: runner.os == 'Linux'
        run: |
          python -m pip install build
          python -m build --outdir dist/upload
          python -m venv "$RUNNER_TEMP/clean"
          "$RUNNER_TEMP/clean/bin/pip" install dist/upload/*.whl
          python packaging/smoke.py "$RUNNER_TEMP/clean/bin/nightcall"
      # An artifact's own zip would lose links and the right to execute.
      - name: Pack
        run: |
          mkdir -p dist/upload
          tar -czf "dist/upload/nightcall-$RUNNER_OS-$RUNNER_ARCH.tar.gz" -C dist ${{ matrix.bundle }}
      - uses: actions/upload-artifact@v5
        with:
          name: nightcall-${{ runner.os }}
          path: dist/upload/
          if-no-files-found: error
