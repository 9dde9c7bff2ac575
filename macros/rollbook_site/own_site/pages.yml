# Publishes this project on GitHub Pages at each push to `main`. Do two things first, in the repository's settings:
#
# 1. Under Pages, set Source to "GitHub Actions".
# 2. Say where Rollbook comes from, since it is not on PyPI. Either commit its wheel (the file rollbook-*.whl) to a
#    folder called `vendor`, or add a variable ROLLBOOK_SOURCE under Secrets and variables > Actions > Variables.
#    Its value is anything that pip installs, such as git+https://HOST/OWNER/rollbook.git@COMMIT.
name: Publish to GitHub Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - name: Install Rollbook
        env:
          ROLLBOOK_SOURCE: ${{ vars.ROLLBOOK_SOURCE }}
        run: |
          if [ -n "$ROLLBOOK_SOURCE" ]; then
            python -m pip install "$ROLLBOOK_SOURCE"
          elif ls vendor/rollbook-*.whl >/dev/null 2>&1; then
            python -m pip install vendor/rollbook-*.whl
          else
            echo "::error::Rollbook is not on PyPI. Commit its wheel to vendor/, or set the variable ROLLBOOK_SOURCE."
            exit 1
          fi
      - id: pages
        uses: actions/configure-pages@v6
      - name: Build the site
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
        run: rollbook build --site-url "$SITE_URL/"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
