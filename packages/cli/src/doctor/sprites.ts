import type { Environment } from '@ironworks/core/agents/environment.js';
import { messageOf } from '@ironworks/core/base/errors.js';
import { mainStep, type Workflow } from '../init/workflow.js';
import { type Check, ok, problem, unchecked } from './check.js';

/** The token goes to `baseUrl` or to Sprites itself, never to an address that only the checkout names. */
export function checkSprites(
  workflows: readonly Workflow[],
  env: Environment,
  baseUrl: string | undefined,
): Promise<Check[]> {
  const inputs = workflows.map((workflow) => mainStep(workflow)?.with ?? {});
  const endpoints = new Map(
    inputs.flatMap((given) => (given.sprite ? [[given.sprite, given['sprites-base-url']]] : [])),
  );
  return Promise.all(
    [...endpoints].map(async ([name, endpoint]) => {
      const subject = `Whether the Sprite "${name}" can run agents.`;
      const token = env.SPRITES_TOKEN;
      if (name.includes('${{'))
        return unchecked(subject, 'Its name is known only in a run. Start one and read its log.');
      if (!token) return unchecked(subject, 'Set SPRITES_TOKEN, and run doctor again.');
      if (endpoint && !baseUrl)
        return unchecked(subject, `If you trust it, pass \`--sprites-base-url ${endpoint}\`.`);
      const { checkSprite } = await import('@ironworks/core/agents/hosts/sprite.js');
      try {
        await checkSprite({ name, token, baseUrl });
        return ok(`The Sprite "${name}" answers, and has npm and tar. Its login was not tried.`);
      } catch (error) {
        return problem(
          messageOf(error),
          `Look at it with \`sprite console -s ${name}\`, or remove \`sprite\` to use the runner.`,
        );
      }
    }),
  );
}
