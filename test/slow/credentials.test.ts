import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { type Bug, DISCOUNT, feature, openShop, ShopModel } from '../support/github/shop.js';
import type { Script } from '../support/model-server.js';
import { type Files, temporaryFolder } from '../support/repository.js';

const VALUES = /Tr0mb0ne|letmein/;
const NAMED = 'const DB_PASSWORD = "Tr0mb0ne!7q";';
/** Nothing but a reviewer tells that this is one. */
const UNNAMED = 'export const ledger = open(host, "letmein");';

const hardCoded = (title: string, path: string, quote: string, failure: string): Bug => ({
  ...DISCOUNT,
  ...{ class: 'security', title, path, line: 1, quote, failure },
  fix: 'Read it from the environment.',
  suggestion: null,
});

test("a credential's value is in nothing that is written, while its finding is followed and closed", async () => {
  const model = new ShopModel();
  const script: Script = (request) => {
    if (!JSON.stringify(request.schema).includes('partly-fixed')) {
      return JSON.parse(
        JSON.stringify(model.script(request)).replace(/"(summary|reason)":"/g, '$&Tr0mb0ne!7q and letmein. '),
      );
    }
    const rulings = [...request.prompt.matchAll(/^\{"number".*$/gm)].map(([line]) => {
      const { number, path, code } = JSON.parse(line);
      const decision = code.includes('process.env') ? 'fixed' : 'not-fixed';
      return {
        number,
        path,
        quote: code.trim().split('\n').at(-1),
        reason: 'It was Tr0mb0ne!7q or letmein.',
        decision,
      };
    });
    return { answer: { rulings } };
  };
  const { world } = await openShop({ script });
  const { repository, setup, clone } = world;
  const sarif = join(temporaryFolder(), 'findings.sarif');
  setup.inputs.forge = { 'sarif-file': sarif };
  clone.git('switch', '--quiet', '--create', 'feature/ledger');
  repository.addPullRequest('feature/ledger');
  const push = async (files: Files): Promise<string> => {
    const sha = world.commitAndPush('Work on the ledger', files);
    await (Object.keys(files).length > 2 ? world.review() : world.reviewThin());
    const written = JSON.stringify([world.published(), readFileSync(sarif, 'utf8')]);
    expect(written.match(new RegExp(`.{0,60}(${VALUES.source}).{0,20}`, 'g'))).toBeNull();
    return sha;
  };
  const [db, ledger] = ['src/billing/db.js', 'src/billing/ledger.js'];

  model.findings = [
    hardCoded('The database password is hard-coded', db, 'DB_PASSWORD', 'Every reader learns Tr0mb0ne!7q.'),
    hardCoded(
      'A login for the ledger is in the source',
      ledger,
      UNNAMED,
      'Anybody can open it with letmein.',
    ),
  ];
  const first = await push(feature('ledger', { [db]: `${NAMED}\n`, [ledger]: `${UNNAMED}\n` }));
  expect(world.synthesis(first)?.findings.map(({ quote, line }) => [quote, line])).toEqual([
    ['const DB_PASSWORD = "[redacted]";', 1],
    ['export const ledger = open(host, "[redacted]");', 1],
  ]);

  model.findings = [];
  const moved = await push({ [db]: `// The database.\n${NAMED}\n`, [ledger]: `\n\n${UNNAMED}\n` });
  expect(world.synthesis(moved)?.rechecks.map(({ result, finding }) => [result, finding.line])).toEqual([
    ['not-fixed', 2],
    ['not-fixed', 3],
  ]);

  await push({
    [db]: 'const DB_PASSWORD = process.env.DB;\n',
    [ledger]: 'open(host, process.env.LEDGER);\n',
  });
  expect(repository.issues.map(({ state }) => state)).toEqual(['closed', 'closed']);
});
