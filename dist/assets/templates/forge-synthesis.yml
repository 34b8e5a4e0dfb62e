# GitHub starts this workflow only when it is on the default branch.
name: Forge Synthesis
run-name: Synthesis ${{ github.event.workflow_run.head_sha || inputs.sha || github.event_name }}

on:
  # On this event forge runs no code of the reviewed commit, and checks out no fork.
  workflow_run: # zizmor: ignore[dangerous-triggers]
    workflows: [Hammer Review, Anvil Review]
    types: [completed]
  # Commands, and decisions on Ironworks' issues.
  issue_comment:
    types: [created]
  pull_request_review_comment:
    types: [created]
  issues:
    types: [closed, reopened]
  merge_group:
  workflow_dispatch:
    inputs:
      sha:
        description: Hash of the commit (default is the newest that is not RFD-only)
      base:
        description: Where the change starts (default is the range of its earlier review)
      force:
        description: Write the synthesis again although its reviews have not changed
        type: boolean
        default: false

permissions:
  actions: read # to see whether a reviewer is still running
  checks: write
  contents: write # to commit the RFD
  issues: write
  pages: read # to keep RFDs off a branch that a site publishes
  pull-requests: write
  statuses: write

jobs:
  forge:
    # Of a pull request or a push that started no reviewer, one of the two skipped runs says what became of it.
    if: >-
      github.event_name == 'workflow_dispatch' || github.event_name == 'merge_group'
      || (github.event.workflow_run.head_repository.full_name == github.repository && github.event.workflow_run.conclusion != 'skipped')
      || (github.event.workflow.name == 'Anvil Review' && ((github.event.workflow_run.event == 'pull_request'
      && !endsWith(github.event.workflow_run.display_title, ', draft') && !endsWith(github.event.workflow_run.display_title, ', edited')
      && (github.event.workflow_run.head_repository.full_name != github.repository || !endsWith(github.event.workflow_run.display_title, ', synchronize')))
      || (github.event.workflow_run.event == 'push' && !endsWith(github.event.workflow_run.display_title, '0000000000')
      && (github.event.workflow_run.actor.login == 'github-merge-queue[bot]' || contains(github.event.workflow_run.head_commit.message, '[skip-')))))
      || (github.event.sender.type != 'Bot' && contains(github.event.comment.body, '/ironworks')
      && (github.event_name == 'issue_comment' || github.event.pull_request.head.repo.full_name == github.repository))
      || (github.event.sender.type != 'Bot' && github.event_name == 'issues' && contains(github.event.issue.body, 'ironworks:issue'))
    runs-on: ubuntu-latest
    timeout-minutes: 45
    # A group keeps only one waiting run, so only runs that would do the same work share one.
    concurrency:
      group: >-
        forge-${{ github.event.comment.id || github.event.issue.number || github.event.workflow_run.head_sha || inputs.sha || github.sha }}-${{
        github.event.workflow_run.head_branch || github.ref_name }}-${{
        github.event.workflow_run.event == 'workflow_dispatch' && github.event.workflow_run.display_title || '' }}
    steps:
      - uses: actions/checkout@v7
        with:
          ref: ${{ github.event.merge_group.base_ref }} # a queued commit may hold a fork's code
          fetch-depth: 0
          persist-credentials: false

      # Ubuntu's AppArmor policy stops Codex's sandbox. Without this step Codex gets no shell, and says so.
      - name: Prepare the runner for Codex's sandbox
        if: runner.environment == 'github-hosted' && runner.os == 'Linux'
        run: sudo sysctl --ignore --write kernel.unprivileged_userns_clone=1 kernel.apparmor_restrict_unprivileged_userns=0

      - id: forge
        uses: OWNER/ironworks/actions/forge@v1
        with:
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
          claude-oauth-token: ${{ secrets.CLAUDE_CODE_OAUTH_TOKEN }}
          openai-api-key: ${{ secrets.OPENAI_API_KEY }}
          seal-key: ${{ secrets.IRONWORKS_SEAL_KEY }}
          history-token: ${{ secrets.IRONWORKS_HISTORY_TOKEN }}
          sha: ${{ inputs.sha }}
          base: ${{ inputs.base }}
          force: ${{ inputs.force }}
