# forge-synthesis.yml listens for this name, and reads the range from the run's title. Keep both, and the file's name.
name: Anvil Review
run-name: Review ${{ github.event.before || inputs.base }}..${{ github.event.after || inputs.sha }}

on:
  push:
    branches: [main, dev, "feature/**"]
  workflow_dispatch:
    inputs:
      sha:
        description: Hash of the commit (default is the newest that is not RFD-only)
      base:
        description: Where the change starts (default is the range of its earlier review)
      mode:
        description: skip-mode, thin-mode, full-mode or deep-mode (default is by the rules)
      force:
        description: Review again what is already reviewed
        type: boolean
        default: false

permissions:
  contents: write # to commit the RFD
  issues: read # to learn which findings were dismissed

# A group keeps only one waiting run, so each push has its own.
concurrency:
  group: anvil-${{ github.ref }}-${{ github.event.before || inputs.base }}-${{ inputs.sha || github.sha }}

jobs:
  anvil:
    if: ${{ !github.event.deleted }}
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
          persist-credentials: false

      - id: route
        uses: OWNER/ironworks/actions/route@v1
        with:
          sha: ${{ inputs.sha }}
          base: ${{ inputs.base }}
          mode: ${{ inputs.mode }}
          force: ${{ inputs.force }}

      # Ubuntu's AppArmor policy stops Codex's sandbox. Without this step Codex gets no shell, and says so.
      - name: Prepare the runner for Codex's sandbox
        if: steps.route.outputs.anvil == 'true' && runner.environment == 'github-hosted' && runner.os == 'Linux'
        run: sudo sysctl --ignore --write kernel.unprivileged_userns_clone=1 kernel.apparmor_restrict_unprivileged_userns=0

      # This also runs when routing failed, so that the failure is put on record.
      - id: anvil
        if: ${{ !cancelled() && steps.route.outputs.anvil != 'false' }}
        uses: OWNER/ironworks/actions/anvil@v1
        with:
          openai-api-key: ${{ secrets.OPENAI_API_KEY }}
          seal-key: ${{ secrets.IRONWORKS_SEAL_KEY }}
          sha: ${{ inputs.sha }}
          base: ${{ inputs.base }}
          mode: ${{ inputs.mode }}
          force: ${{ inputs.force }}
