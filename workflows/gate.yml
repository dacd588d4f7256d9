# Fails a pull request that makes the pipeline worse. tagbench.json says what is evaluated.
name: tagbench gate

on:
  pull_request:
  push:

permissions: {}

concurrency:
  group: tagbench-gate-${{ github.ref }}
  cancel-in-progress: true

jobs:
  gate:
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    permissions:
      contents: read
      pull-requests: write # for the comment; a fork's pull request gets only the job's summary
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # the anchor may be old
          lfs: true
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
      - run: tagbench ci gate --base HEAD^1 # HEAD is the merge commit, whose first parent is the target branch
        env:
          GH_TOKEN: ${{ github.token }}
      - uses: actions/cache/save@v5
        if: ${{ !cancelled() }}
        with:
          path: ~/.cache/tagbench
          key: ${{ steps.readings.outputs.cache-primary-key }}
      - name: Keep the report and junit.xml
        uses: actions/upload-artifact@v6
        if: ${{ !cancelled() }}
        with:
          name: tagbench-report
          path: runs/gate/change
          overwrite: true

  # A pull request can use the default branch's caches, but not another pull request's.
  warm:
    if: github.event_name == 'push' && github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v5
        with:
          lfs: true
          persist-credentials: false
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
      - run: tagbench run --out "$(mktemp -d)" --no-photos
      - uses: actions/cache/save@v5
        if: ${{ !cancelled() }}
        with:
          path: ~/.cache/tagbench
          key: ${{ steps.readings.outputs.cache-primary-key }}
