import {
  BUGGY_LINE,
  bulk,
  cart,
  EMPTY_CART,
  FIXED_LINE,
  ForgedRepository,
  type Reported,
  scriptedAgent,
} from './forge.js';
import type { Files } from './repository.js';

export const UNQUOTED = { ...EMPTY_CART, quote: '' };
export const GUARD = 'if (items.length === 0) return 0;';
export const OTHER_GUARD = 'if (!items.at(0)) return 0;';
export const guarded = (guard = GUARD, before = '') => cart(`${guard}\n  ${BUGGY_LINE}`, before);
export const outage = () => ({ agents: { claude: scriptedAgent('claude', () => undefined) } });

/** A shop whose agent calls the cart fixed wherever the faulty line is guarded, or is not there. */
export async function openShop(files: Files = {}) {
  const shop = new ForgedRepository({ 'src/index.js': 'export {};\n', ...files });
  await shop.push(bulk('start'));
  const claude = scriptedAgent('claude', (items) => ({
    pairs: [],
    summary: 'A summary.',
    rulings: items.map(({ number, path, quote, code = '', change }) => {
      const fix = [FIXED_LINE, GUARD, OTHER_GUARD].find((line) => `${code}`.includes(line));
      const recheck = fix === undefined && `${code}`.includes(BUGGY_LINE) ? 'not-fixed' : 'fixed';
      const decision = change === undefined ? 'CONFIRMED' : recheck;
      return { number, path, decision, quote: fix ?? quote, reason: 'It was read.' };
    }),
  }));
  const agents = { claude };
  const git = (...args: string[]) => shop.repository.git(...args);
  const run = (...args: string[]) => {
    git(...args);
    return shop.forge({ agents });
  };
  return {
    shop,
    git,
    run,
    claude,
    push: (changed: Files, base?: string) => shop.push(changed, { agents, base }),
    pushBug: (finding: Reported = EMPTY_CART) =>
      shop.push(cart(BUGGY_LINE), { hammer: [finding], anvil: [finding], agents }),
    squash(branch: string) {
      git('switch', '--quiet', 'main');
      git('merge', '--squash', branch);
      return run('commit', '--message', 'Squash');
    },
    blockers: async () => (await shop.state()).blockers.length,
  };
}
