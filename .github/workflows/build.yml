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
  # Windows' runners cannot add a font through Windows Update, so they are handed Ubuntu's.
  font:
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    steps:
      - name: Take Noto Sans CJK from its package
        run: |
          sudo apt-get update -qq
          apt-get download fonts-noto-cjk
          dpkg-deb --extract fonts-noto-cjk_*.deb package
          mkdir font
          # The offscreen platform opens only files that end in .ttf or .otf.
          for weight in Regular Bold; do
            cp "package/usr/share/fonts/opentype/noto/NotoSansCJK-$weight.ttc" "font/NotoSansCJK-$weight.otf"
          done
          cp package/usr/share/doc/fonts-noto-cjk/copyright font
      - uses: actions/upload-artifact@v5
        with:
          name: font
          path: font/
          retention-days: 7

  test:
    needs: font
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
      - uses: actions/download-artifact@v6
        if: runner.os == 'Windows'
        with:
          name: font
          path: ${{ runner.temp }}/font
      - name: Test on Windows
        if: runner.os == 'Windows'
        shell: powershell
        env:
          QT_QPA_FONTDIR: ${{ runner.temp }}/font
        run: |
          Copy-Item "$env:WINDIR\Fonts\*.ttf" $env:QT_QPA_FONTDIR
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
          - { os: ubuntu-24.04, name: linux }
          - { os: windows-latest, name: windows }
          - { os: macos-15, name: mac-apple-silicon }
          - { os: macos-15-intel, name: mac-intel }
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
          version=$(python -c 'import gm_app; print(gm_app.__version__, end="")')
          echo "FILE=dist/release/Nightcall-$version-${{ matrix.name }}" >>"$GITHUB_ENV"
          mkdir dist/release
      - name: Try the Linux bundle, and pack it
        if: runner.os == 'Linux'
        run: |
          python packaging/smoke.py dist/nightcall/nightcall
          tar -czf "$FILE.tar.gz" -C dist nightcall
      - name: Build the wheel from the sdist, and try it
        if: runner.os == 'Linux'
        run: |
          python -m pip install build
          python -m build --outdir dist/release
          python -m venv "$RUNNER_TEMP/clean"
          "$RUNNER_TEMP/clean/bin/pip" install dist/release/*.whl
          python packaging/smoke.py "$RUNNER_TEMP/clean/bin/nightcall"
          rm dist/release/nightcall-*.tar.gz
      - name: Make the disk image, and try the app in it
        if: runner.os == 'macOS'
        run: |
          mkdir dist/image
          mv dist/Nightcall.app dist/image
          ln -s /Applications dist/image/Applications
          # hdiutil now and then finds the disk busy.
          for _ in 1 2 3; do
            hdiutil create -ov -volname Nightcall -fs HFS+ -format UDZO -srcfolder dist/image "$FILE.dmg" && break
            sleep 10
          done
          hdiutil attach -readonly -nobrowse -mountpoint "$RUNNER_TEMP/image" "$FILE.dmg"
          python packaging/smoke.py "$RUNNER_TEMP/image/Nightcall.app/Contents/MacOS/nightcall" --no-window
      - uses: actions/upload-artifact@v5
        if: runner.os != 'Windows'
        with:
          name: release-${{ matrix.name }}
          path: dist/release/
          if-no-files-found: error
      - uses: actions/upload-artifact@v5
        if: runner.os == 'Windows'
        with:
          name: windows-bundle
          path: |
            dist/nightcall/
            build/nightcall/nightcall.ico
            build/nightcall/panel.bmp
          include-hidden-files: true
          if-no-files-found: error
          retention-days: 7

  # On Linux, so that it is made as packaging/wine.sh makes it.
  installer:
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v6
        with:
          name: windows-bundle
      - name: Build the installer
        run: |
          source packaging/environment.sh
          install_system_packages nsis
          packaging/installer/build.sh dist/nightcall build/nightcall dist/installer
      - uses: actions/upload-artifact@v5
        with:
          name: installers
          path: dist/installer/
          if-no-files-found: error
          retention-days: 7

  try-installer:
    needs: [font, installer]
    runs-on: windows-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/download-artifact@v6
        with:
          name: installers
          path: dist/installer
      - uses: actions/download-artifact@v6
        with:
          name: font
          path: dist/font
      - name: Install the font, which the doctor asks for
        shell: powershell
        run: |
          Copy-Item dist\font\NotoSansCJK-Regular.otf "$env:WINDIR\Fonts\NotoSansCJK-Regular.ttc"
          $fonts = 'HKLM:\SOFTWARE\Microsoft\Windows NT\CurrentVersion\Fonts'
          Set-ItemProperty $fonts 'Noto Sans CJK (TrueType)' NotoSansCJK-Regular.ttc
          python -c "import ctypes; assert ctypes.windll.gdi32.AddFontResourceW('NotoSansCJK-Regular.ttc')"
      - name: Install, upgrade, try and uninstall
        run: |
          python packaging/installer/check.py install dist/installer
          python packaging/smoke.py "$LOCALAPPDATA/Programs/Nightcall/nightcall.exe" --no-window
          python packaging/installer/check.py uninstall
      - uses: actions/upload-artifact@v5
        with:
          name: release-windows
          path: dist/installer/*-setup.exe
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [test, build, try-installer]
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v6
        with:
          pattern: release-*
          merge-multiple: true
          path: dist
      - name: Attach the files to the tag's release
        env:
          GH_TOKEN: ${{ github.token }}
        run: packaging/release.sh "$GITHUB_REF_NAME" dist
