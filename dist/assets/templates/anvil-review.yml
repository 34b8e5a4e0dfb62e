# forge-synthesis.yml listens for this name, and reads the range from the run's title. Keep both, and the file's name.
name: Anvil Review
run-name: >-
  Review ${{ github.event.pull_request
  && format('pull request {0}, {1}', github.event.pull_request.number, github.event.pull_request.draft && 'draft' || github.event.changes.base && 'retargeted' || github.event.action)
  || format('{0}..{1}', github.event.before || inputs.base, github.event.after || inputs.sha) }}

on:
  push:
    branches: [main, dev, "feature/**"]
  pull_request:
    types: [opened, synchronize, reopened, ready_for_review, edited]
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
  pages: read # to keep RFDs off a branch that a site publishes
  pull-requests: read # to learn a pull request's target and goal
  statuses: write # to take back a pass that was earned against another base

jobs:
  anvil:
    # Drafts and forks wait, and a branch whose pushes are reviewed needs no second run for its pull request.
    # Forge sets the label where such a branch's pushes turn out to start nothing.
    # Forge alone sees to what a merge queue pushes. A skip token that may be a squashed commit's is left to the route.
    if: >-
      !github.event.deleted && (github.event_name != 'push' || github.actor != 'github-merge-queue[bot]')
      && (!contains(github.event.head_commit.message, '[skip-anvil]')
      || contains(github.event.head_commit.message, '* ') || contains(github.event.head_commit.message, 'Squashed commit'))
      && (github.event_name != 'pull_request' || (
      github.event.pull_request.head.repo.full_name == github.repository && !github.event.pull_request.draft
      && (github.event.action != 'edited' || github.event.changes.base)
      && (contains(github.event.pull_request.labels.*.name, 'ironworks:every-push')
      || !(github.head_ref == 'main' || github.head_ref == 'dev' || startsWith(github.head_ref, 'feature/')))))
    runs-on: ubuntu-latest
    timeout-minutes: 45
    # A group keeps only its newest waiting run, which takes on the pushes before it.
    # Manual runs, reruns and RFD commits go alone.
    concurrency:
      group: >-
        anvil-${{ (github.event_name == 'workflow_dispatch' || github.run_attempt > 1
        || contains(github.event.head_commit.message, 'RFD: ')) && github.run_id || github.head_ref || github.ref_name }}
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
          persist-credentials: false

      - id: route
        uses: OWNER/ironworks/actions/route@v1
        with:
          catch-up: true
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
          catch-up: true
          sha: ${{ inputs.sha }}
          base: ${{ inputs.base }}
          mode: ${{ inputs.mode }}
          force: ${{ inputs.force }}
