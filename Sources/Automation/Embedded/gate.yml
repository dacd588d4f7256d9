# Fails a pull request that makes the pipeline worse. Copy to .github/workflows; docs/running.md has the settings.
name: tagbench gate

on: pull_request

permissions:
  contents: read

concurrency:
  group: tagbench-gate-${{ github.ref }}
  cancel-in-progress: true

env:
  TAGBENCH_DATASET: datasets/sample
  TAGBENCH_ENGINE: tesseract

jobs:
  gate:
    runs-on: ubuntu-latest
    container: swift:6.3-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 2 # the merge commit, whose first parent is the target branch
      - run: scripts/ci/prepare
      - uses: actions/cache/restore@v5
        id: cache
        with:
          path: ~/.cache/tagbench*
          key: tagbench-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: tagbench-
      - run: scripts/ci/gate --base HEAD^1
      # Saved after a failed gate too, since the next push is then the likeliest.
      - uses: actions/cache/save@v5
        if: ${{ !cancelled() }}
        with:
          path: ~/.cache/tagbench*
          key: ${{ steps.cache.outputs.cache-primary-key }}
      - name: Keep the report and junit.xml
        uses: actions/upload-artifact@v6
        if: ${{ !cancelled() }}
        with:
          name: tagbench-report
          path: runs/gate/change
          overwrite: true
