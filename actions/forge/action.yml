name: Ironworks forge
description: Matches, verifies and scores the reviews of a push, and writes the synthesis, issues, check and comments.
branding:
  icon: check-circle
  color: gray-dark

inputs:
  github-token:
    description: The token for git and the GitHub API. No agent sees it.
    default: ${{ github.token }}
  anthropic-api-key:
    description: An Anthropic API key. Also read from `ANTHROPIC_API_KEY`.
  claude-oauth-token:
    description: >-
      A token from `claude setup-token`, in place of a key. Also read from `CLAUDE_CODE_OAUTH_TOKEN`.
  model:
    description: The model. By default `opus`, with a key and with a token alike.
  base-url:
    description: Another Anthropic endpoint, without `/v1`. Also read from `ANTHROPIC_BASE_URL`.
  openai-api-key:
    description: >-
      An OpenAI API key, so that Codex verifies hammer's findings. Also read from `OPENAI_API_KEY` or
      `CODEX_API_KEY`.
  openai-model:
    description: The model with which Codex verifies.
  openai-base-url:
    description: Another OpenAI endpoint, with `/v1`. Also read from `OPENAI_BASE_URL`.
  vendor:
    description: >-
      `claude` or `codex`, to run both reviewers on it with different models. Give hammer, anvil and forge the
      same value, and that vendor's key.
  second-model:
    description: The model of the reviewer that `vendor` moves. By default `sonnet` or `gpt-6.2-sol`.
  effort:
    description: >-
      How hard the model thinks: `low`, `medium`, `high`, `xhigh` or `max`, or `auto` to leave it to the
      CLI. By default `medium`, and `high` for a review in deep mode.
  max-turns:
    description: The model requests for one task, after which the agent must answer from what it has read.
  max-cost:
    description: The most US dollars that an agent may spend in this job.
  max-tokens:
    description: The most tokens that an agent may use in this job.
  deadline:
    description: The seconds that an agent may take in this job.
  fix-deadline:
    description: >-
      The seconds after which `/ironworks fix` stops, and offers the fixes that it has proved. By default
      2100. Keep it below the job's `timeout-minutes`.
  sprite:
    description: >-
      The Sprite to run the agent on, in place of the runner. Without a key, the Sprite's own login is
      used.
  sprites-token:
    description: The Sprites API token. Also read from `SPRITES_TOKEN`.
  sprites-base-url:
    description: Another Sprites endpoint.
  sha:
    description: On a manual run, the hash of the commit. By default, the newest commit that is not RFD-only.
  base:
    description: >-
      On a manual run, where the change starts. By default, where its earlier review started, or else its
      parent.
  force:
    description: Write the synthesis again although its reviews have not changed.
    default: "false"
  synthesis-config:
    description: >-
      Forge's config, in the same forms as `prompt-config`. By default
      `scripts/forge/synthesis_config.json` on the default branch, where it exists.
  prompt-config:
    description: >-
      The reviewer config: a path, or `owner/repo:path` or `owner/repo@ref:path` for a file of another
      repository. By default `scripts/hammer/prompt_config.json`, where it exists.
  history-token:
    description: >-
      A token that can read the other repositories named in a config input or in `app_repos`. By default
      `github-token`, which reads only public ones.
  rfd-branch:
    description: >-
      One branch for all RFDs, or `pushed` for the branch that was pushed. Give every Ironworks step the
      same value. By default, RFDs of the default branch go to it and all others to `ironworks-rfd`.
  commit-token:
    description: A token for the RFD push alone, such as one that may bypass branch protection.
  create-issues:
    description: Whether to open, update and close issues.
    default: "true"
  sarif-file:
    description: Where to write the findings as SARIF 2.1.0.
  seal-key:
    description: >-
      A secret that encrypts the details of critical and high security findings in a public repository.
      Give every step the same one. Also read from `IRONWORKS_SEAL_KEY`.
  publish-security-findings:
    description: In a public repository, publish those details in the clear.
    default: "false"
  bot-login:
    description: >-
      The account that `github-token` writes as. Only its issues and comments count as Ironworks' own.
      Change it with the token of a GitHub App.
    default: github-actions[bot]

outputs:
  status:
    description: >-
      `complete`, `incomplete`, `failed`, `skipped`, or `waiting` when a reviewer is still running.
  verdict:
    description: >-
      `APPROVE`, `NEEDS REVISION`, `REJECT`, or empty when there is none.
  verdict-sha:
    description: The full hash of the reviewed commit.
  verdict-branch:
    description: The reviewed branch. Empty where a manual run named a commit that is not on its branch.
  findings:
    description: The number of findings.
  blockers:
    description: The number of critical and high findings that stand.
  actionable:
    description: The number of findings at or above the actionable score.
  rfd:
    description: The path of the RFD.
  rfd-branch:
    description: The branch that holds the RFD.
  rfds:
    description: The paths of the synthesis and of its reviews on the same branch, as a JSON array.
  issues:
    description: The numbers of the findings' issues, as a JSON array.
  conclusion:
    description: >-
      The check's conclusion: `success`, `neutral` or `failure`.
  sarif-file:
    description: The SARIF file, when one was written.
  tokens:
    description: The tokens that the RFD records.
  cost-usd:
    description: The cost that the RFD records, or empty when no model has a price. Codex's is an estimate.

runs:
  using: node24
  main: ../../dist/forge/index.js
