name: Ironworks route
description: Decides how much review a push needs, and from whom. It calls no model.
branding:
  icon: git-branch
  color: gray-dark

inputs:
  github-token:
    description: The token for git and the GitHub API. No agent sees it.
    default: ${{ github.token }}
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
  catch-up:
    description: >-
      `true` where the job's concurrency group is its branch, as in the templates. A push then takes on the earlier
      ones whose runs GitHub dropped.
  rfd-branch:
    description: >-
      One branch for all RFDs, or `pushed` for the branch that was pushed. Give every Ironworks step the
      same value. By default, RFDs of the default branch go to it and all others to `ironworks-rfd`.
  prompt-config:
    description: >-
      The reviewer config: a path, or `owner/repo:path` or `owner/repo@ref:path` for a file of another
      repository. By default `scripts/hammer/prompt_config.json`, where it exists.
  history-token:
    description: >-
      A token that can read the other repositories named in a config input or in `app_repos`. By default
      `github-token`, which reads only public ones.

outputs:
  mode:
    description: >-
      `skip-mode`, `thin-mode`, `full-mode` or `deep-mode`.
  reasons:
    description: Why, one reason a line.
  hammer:
    description: >-
      `true` when hammer is called for, else `false`.
  anvil:
    description: >-
      `true` when anvil is called for, else `false`.

runs:
  using: node24
  main: ../../dist/route/index.js
