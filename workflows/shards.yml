# Spreads one large run over several machines and joins the parts. tagbench.json says what is evaluated.
# Copy it to .github/workflows after `tagbench init`.
name: tagbench shards

on: workflow_dispatch

permissions:
  contents: read

jobs:
  # Fills the cache with one build for all, because `merge` refuses shards that were read by different code.
  build:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
        with:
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

  shard:
    needs: build
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false # "Re-run failed jobs" then repeats only those shards
      matrix:
        shard: [1, 2, 3, 4] # from 1, without gaps
    env:
      SHARD: ${{ matrix.shard }}/${{ strategy.job-total }}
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
      - uses: actions/cache@v5
        with:
          path: ~/.cache/tagbench
          key: shard-${{ matrix.shard }}-of-${{ strategy.job-total }}-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: shard-${{ matrix.shard }}-of-${{ strategy.job-total }}-
      - run: tagbench run --shard "$SHARD" --out runs/shard --no-photos
      - uses: actions/upload-artifact@v6
        with:
          name: shard-${{ matrix.shard }}
          path: runs/shard
          retention-days: 3
          overwrite: true

  merge:
    needs: shard
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
        with:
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
      - uses: actions/download-artifact@v7
        with:
          pattern: shard-*
          path: runs/shards
      - run: tagbench merge runs/shards/* --out runs/merged --no-photos
      - uses: actions/upload-artifact@v6
        with:
          name: tagbench-run
          path: runs/merged
          overwrite: true
