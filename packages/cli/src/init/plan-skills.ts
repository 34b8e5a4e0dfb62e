import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { assetPath } from '@ironworks/core/base/assets.js';
import { stringify } from 'yaml';
import type { PlannedFile } from './write.js';

const DESCRIPTION =
  'Review the current work with Ironworks and report its ranked findings. Use only when the user asks for this review.';

/** `olderPath` is the other place where each tool looks for a command of that name. */
const SKILLS = [
  {
    path: '.claude/skills/review/SKILL.md',
    olderPath: '.claude/commands/review.md',
    header: {
      name: 'review',
      description: DESCRIPTION,
      'argument-hint': '[--base REF] [--mode thin|full|deep]',
      'disable-model-invocation': true,
      'allowed-tools': 'Bash(ironworks review *)',
    },
  },
  {
    path: '.agents/skills/forge-review/SKILL.md',
    olderPath: '.codex/skills/forge-review/SKILL.md',
    header: { name: 'forge-review', description: DESCRIPTION },
  },
];

/** `/review` for Claude Code and `$forge-review` for Codex. */
export function planSkills(root: string): { files: PlannedFile[]; notes: string[] } {
  const body = readFileSync(assetPath('skill.md'), 'utf8');
  const taken = SKILLS.filter(({ olderPath }) => existsSync(join(root, olderPath)));
  return {
    files: SKILLS.filter((skill) => !taken.includes(skill)).map(({ path, header }) => ({
      path,
      content: `---\n${stringify(header, { lineWidth: 0 })}---\n\n${body}`,
    })),
    notes: taken.map(
      ({ path, olderPath }) =>
        `${path} was not written, since ${olderPath} has its name. Rename that, and run init again.`,
    ),
  };
}
