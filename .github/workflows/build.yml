name: Test and build

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - run: npm ci

      # As root, the scripts install the system packages that they need.
      - name: Test on Linux
        if: runner.os == 'Linux'
        run: |
          sudo env "PATH=$PATH" CI=true npm test
          sudo chown -R "$USER" .
      - name: Test
        if: runner.os != 'Linux'
        run: npm test

      # Unsigned: Windows no longer trusts a new certificate whose key is in a file.
      - name: Build for Windows
        if: runner.os == 'Windows'
        run: npm run dist
      # A missing secret is empty, and the build is then signed ad hoc.
      - name: Build for macOS
        if: runner.os == 'macOS'
        run: npm run dist
        env:
          CSC_LINK: ${{ secrets.MAC_CSC_LINK }}
          CSC_KEY_PASSWORD: ${{ secrets.MAC_CSC_KEY_PASSWORD }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_APP_SPECIFIC_PASSWORD: ${{ secrets.APPLE_APP_SPECIFIC_PASSWORD }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
      - name: Build for Linux
        if: runner.os == 'Linux'
        # Without an AppImage, the build fell back on local tools and is no release.
        run: npm run dist && ls dist/*.AppImage
      - name: Test the installed package
        if: runner.os == 'Linux'
        run: sudo env "PATH=$PATH" npm run test:installed -- dist/*.deb

      - uses: actions/upload-artifact@v4
        with:
          name: guesswork-${{ runner.os }}
          if-no-files-found: error
          compression-level: 0
          path: |
            dist/*.exe
            dist/*.dmg
            dist/*.deb
            dist/*.AppImage
            dist/*.tar.gz
