name: Live check

on:
  schedule:
    - cron: "17 4 * * 1"
  workflow_dispatch:

permissions:
  contents: read

concurrency: live-check

jobs:
  live-check:
    runs-on: ubuntu-24.04
    # Longer than all the checks' own limits together, so that the last one can always delete its repository.
    timeout-minutes: 150
    steps:
      - uses: actions/checkout@v4
      - uses: pnpm/action-setup@v4
      - uses: actions/setup-node@v4
        with:
          node-version: "lts/*"
      - run: pnpm install --frozen-lockfile
      - run: pnpm build
      - run: pnpm live-check
        env:
          HF_TOKEN: ${{ secrets.HF_TOKEN }}
