import { afterEach } from '@jest/globals';
import type { ModelRequest, Reply } from '../model-server.js';
import type { Files } from '../repository.js';
import { World, type WorldOptions } from '../world.js';

const SYNTHESIS_CONFIG = 'scripts/forge/synthesis_config.json';

export function synthesisConfig(more: object = {}): Files {
  return { [SYNTHESIS_CONFIG]: JSON.stringify({ critical_paths: { shop: ['src/billing/'] }, ...more }) };
}

export const SHOP: Files = {
  'README.md': '# Shop\n',
  'src/billing/charge.js': 'export function charge(total) {\n  return total;\n}\n',
  'scripts/hammer/prompt_config.json': JSON.stringify({ test_gaps: { exempt: ['src/'] } }),
  ...synthesisConfig(),
};

/** Three files, so that both reviewers are called for. */
export function feature(name: string, more: Files = {}): Files {
  const parts = ['a', 'b', 'c'].map((part) => [
    `src/${name}/${part}.js`,
    `export const ${part} = '${name}';\n`,
  ]);
  return { ...Object.fromEntries(parts), ...more };
}

/** A reviewer's finding, as the model words it. */
export interface Bug {
  severity: string;
  class: string;
  title: string;
  path: string;
  line: number;
  quote: string;
  failure: string;
  fix: string;
  suggestion: string | null;
}

export const DISCOUNT: Bug = {
  severity: 'critical',
  class: 'correctness',
  title: 'The discount is added to the total instead of subtracted',
  path: 'src/billing/charge.js',
  line: 2,
  quote: 'return total + discount;',
  failure: 'A customer with a discount of 10 on a total of 100 is charged 110.',
  fix: 'Subtract the discount.',
  suggestion: '  return total - discount;',
};

export function chargeWith(line: string, header = ''): Files {
  return { [DISCOUNT.path]: `${header}export function charge(total, discount) {\n  ${line}\n}\n` };
}

export const BROKEN = chargeWith(DISCOUNT.quote);
export const FIXED = chargeWith('return total - discount;');

/** Plays both vendors. Tests change its fields between pushes. */
export class ShopModel {
  /** What both reviewers report. */
  findings: Bug[] = [];
  /** Takes the place of a reviewer's answer. */
  overrides: Partial<Record<'hammer' | 'anvil', Reply>> = {};

  readonly script = ({ instructions, prompt, schema }: ModelRequest): Reply => {
    const reviewer = /You are (hammer|anvil)/.exec(instructions)?.[1] as 'hammer' | 'anvil' | undefined;
    if (reviewer) {
      const answer = {
        finished: true,
        not_reviewed: [],
        summary: 'It changes the shop.',
        findings: this.findings,
      };
      return this.overrides[reviewer] ?? { answer };
    }
    if (schema?.properties?.pairs)
      return { answer: { pairs: [], summary: 'The change needs a second look.' } };

    const isRecheck = JSON.stringify(schema).includes('partly-fixed');
    const rulings = [...prompt.matchAll(/^\{"number".*$/gm)].map(([line]) => {
      const { number, path, quote } = JSON.parse(line);
      if (!isRecheck) return { number, path, quote, reason: 'The code shows it.', decision: 'CONFIRMED' };
      return line.includes('+  return total - discount;')
        ? { number, path, quote: 'return total - discount;', reason: 'It now subtracts.', decision: 'fixed' }
        : { number, path, quote, reason: 'It is as it was.', decision: 'not-fixed' };
    });
    return { answer: { rulings } };
  };
}

const worlds: World[] = [];
afterEach(async () => {
  for (const world of worlds.splice(0)) await world.close();
});

/** A small shop with Ironworks installed. It is closed when the test ends. The reviewers route by themselves. */
export async function openShop(
  options: Partial<WorldOptions> = {},
): Promise<{ world: World; model: ShopModel }> {
  const model = new ShopModel();
  const world = await World.start({ script: model.script, ...options, files: { ...SHOP, ...options.files } });
  world.setup.skipsRoute = true;
  worlds.push(world);
  return { world, model };
}
