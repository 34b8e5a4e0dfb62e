name: Ironworks hammer
description: Reviews the architecture and documentation of a push with Claude Code, and commits an RFD.
branding:
  icon: layers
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
  openai-api-key:
    description: "An OpenAI API key, for `vendor: codex`."
  model:
    description: The model. By default `opus`, or `gpt-6.2-sol` on Codex.
  base-url:
    description: Another Anthropic endpoint, without `/v1`. Also read from `ANTHROPIC_BASE_URL`.
  vendor:
    description: >-
      `claude` or `codex`, to run both reviewers on it with different models. Give hammer, anvil and forge the
      same value, and that vendor's key.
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
  mode:
    description: >-
      `skip-mode`, `thin-mode`, `full-mode` or `deep-mode`, in place of the one that the rules choose.
  force:
    description: Review again what earlier reviews already cover.
    default: "false"
  test-results:
    description: >-
      A file with the output of a test run on this commit. Reviewers read it, and the RFD cites it.
  prompt-config:
    description: >-
      The reviewer config: a path, or `owner/repo:path` or `owner/repo@ref:path` for a file of another
      repository. By default `scripts/hammer/prompt_config.json`, where it exists.
  history-token:
    description: >-
      A token that can read the other repositories named in a config input or in `app_repos`. By default
      `github-token`, which reads only public ones.
  catch-up:
    description: >-
      `true` where the job's concurrency group is its branch, as in the templates. A push then takes on the earlier
      ones whose runs GitHub dropped.
  rfd-branch:
    description: >-
      One branch for all RFDs, or `pushed` for the branch that was pushed. Give every Ironworks step the
      same value. By default, RFDs of the default branch go to it and all others to `ironworks-rfd`.
  commit-token:
    description: A token for the RFD push alone, such as one that may bypass branch protection.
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
      `complete`, `incomplete`, `failed` or `skipped`.
  verdict:
    description: >-
      `APPROVE`, `NEEDS REVISION`, `REJECT`, or empty when there is none.
  verdict-sha:
    description: The full hash of the reviewed commit.
  findings:
    description: The number of findings.
  blockers:
    description: The number of critical and high findings that stand.
  rfd:
    description: The path of the RFD.
  rfd-branch:
    description: The branch that holds the RFD.
  tokens:
    description: The tokens that the RFD records.
  cost-usd:
    description: The cost that the RFD records, or empty when no model has a price. Codex's is an estimate.

runs:
  using: node24
  main: ../../dist/hammer/index.js
