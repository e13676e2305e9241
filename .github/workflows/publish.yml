# Tests every change, publishes main's site to GitHub Pages, and attaches the packages to a tag's release.
name: Test and publish

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 22
          cache: npm
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cache/lianliankan
            ~/.cargo/registry
          key: tools-${{ runner.os }}-${{ hashFiles('xtask/src/setup/**', '**/Cargo.lock') }}
          restore-keys: tools-${{ runner.os }}-
      - name: Install what set-up would need root for
        run: |
          sudo apt-get update -qq
          sudo apt-get install -qq -y fonts-noto-cjk mosquitto webkit2gtk-driver xvfb xauth
      - run: .ci/run
      - name: Keep the screenshots of failed tests
        if: failure()
        uses: actions/upload-artifact@v6
        with:
          name: test-results
          path: test-results
          if-no-files-found: ignore
      - uses: actions/upload-artifact@v6
        with:
          name: packages
          path: target/package
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist

  pages:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  release:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: packages
          path: packages
      - name: Attach the packages
        run: |
          gh release view "$GITHUB_REF_NAME" > /dev/null || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" packages/* --clobber
