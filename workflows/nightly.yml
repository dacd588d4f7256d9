# Calibrates each night, publishes the aggregates on GitHub Pages and proposes better thresholds.
# tagbench.json says what is evaluated.
name: tagbench nightly

on:
  schedule:
    - cron: "17 3 * * *"
  workflow_dispatch:

permissions: {}

concurrency: tagbench-nightly

jobs:
  calibrate:
    runs-on: ubuntu-24.04
    timeout-minutes: 300
    permissions:
      contents: write # the branches tagbench/history and tagbench/calibration
      pull-requests: write
    outputs:
      site: ${{ steps.site.outcome }}
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # the anchor may be old
          lfs: true
          token: ${{ secrets.TAGBENCH_TOKEN || github.token }}
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cache/tagbench-programs
            ~/.local/share/tagbench
          key: tagbench-programs-${{ hashFiles('.github/tagbench/program', 'tagbench.json') }}
          restore-keys: tagbench-programs-
      - name: Install the pinned tagbench
        run: bash .github/tagbench/program
        env:
          GH_TOKEN: ${{ secrets.TAGBENCH_TOKEN || github.token }} # only to clone a private tagbench
      - uses: actions/cache/restore@v5
        id: readings
        with:
          path: ~/.cache/tagbench
          key: tagbench-readings-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: tagbench-readings-
      - uses: actions/cache/restore@v5
        id: nights
        with:
          path: runs/nightly/history
          key: tagbench-nights-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: tagbench-nights-
      - run: tagbench ci nightly --history-branch tagbench/history
      - uses: actions/cache/save@v5
        if: ${{ !cancelled() }}
        with:
          path: ~/.cache/tagbench
          key: ${{ steps.readings.outputs.cache-primary-key }}
      - uses: actions/cache/save@v5
        if: ${{ !cancelled() }}
        with:
          path: runs/nightly/history
          key: ${{ steps.nights.outputs.cache-primary-key }}
      - uses: actions/upload-pages-artifact@v5
        id: site
        if: ${{ !cancelled() && hashFiles('runs/nightly/site/index.html') != '' }}
        with:
          path: runs/nightly/site
      - run: tagbench ci propose
        if: ${{ !cancelled() }} # a night that failed may have the remedy to propose
        env:
          GH_TOKEN: ${{ secrets.TAGBENCH_TOKEN || github.token }}

  publish:
    needs: calibrate
    if: ${{ !cancelled() && needs.calibrate.outputs.site == 'success' }} # also when the night failed
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - uses: actions/deploy-pages@v5
        id: pages
