name: Test, build and release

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
      - name: Check that the tag is this version
        if: github.ref_type == 'tag'
        shell: bash
        run: |
          wanted="v$(node -p "require('./package.json').version")"
          if [ "$GITHUB_REF_NAME" != "$wanted" ]; then
            echo "The tag is $GITHUB_REF_NAME, but package.json makes it $wanted." >&2
            exit 1
          fi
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
        run: npm run dist -- --release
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
            dist/*.tar.gz

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - name: Write the checksums
        working-directory: dist
        run: sha256sum -- *.exe *.dmg *.deb *.tar.gz > SHA256SUMS.txt
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --notes-file CHANGELOG.md
