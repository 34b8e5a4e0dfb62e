import { existsSync, lstatSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { noise } from '../../../../test/support/checks.js';
import { TestRepository, temporaryFolder } from '../../../../test/support/repository.js';
import { Git } from './git.js';
import { openRepository } from './repository.js';
import { Workspace } from './workspace.js';

test("an export holds none of Ironworks' records, and UTF-16 as UTF-8, also from a partial clone", async () => {
  const origin = TestRepository.create();
  writeFileSync(Buffer.from(`${origin.root}/latin\xe9`, 'latin1'), 'bytes\n');
  origin.git('config', 'uploadpack.allowFilter', 'true');
  origin.commit('Start', {
    'docs/rfd/RFD-2026-01-01-abc1234-synthesis.md': 'Approved.\n',
    'docs/rfd/acceptances.jsonl': '{}\n',
    'docs/rfd/0001-design.md': 'Our own document.\n',
    '.ironworks/rfd/RFD-2026-01-01-abc1234-anvil-review.md': 'Approved.\n',
    'little.sql': Buffer.from('\uFEFFDROP TABLE café;\r\n', 'utf16le'),
    'big.sql': Buffer.from('\uFEFFDROP TABLE café;\n', 'utf16le').swap16(),
  });
  const workspace = new Workspace(new Git(origin.clone('--filter=blob:none', '--no-checkout').root), 'HEAD');
  const folder = await workspace.path();
  expect(readdirSync(folder).sort()).toEqual(['big.sql', 'docs', 'latin\uFFFD', 'little.sql']);
  expect(readdirSync(join(folder, 'docs/rfd'))).toEqual(['0001-design.md']);
  expect(readFileSync(join(folder, 'little.sql'), 'utf8')).toBe('DROP TABLE café;\r\n');
  expect(readFileSync(join(folder, 'big.sql'), 'utf8')).toBe('DROP TABLE café;\n');
  await workspace.dispose();
});

test('an export is redacted, with its lines in place, and its binary files are whole', async () => {
  const image = Buffer.from('\x89PNG\0 password="hunter2"', 'latin1');
  const { root } = TestRepository.create({
    '.env': `PORT=80\r\nOPENAI=sk-${noise(48)}\r\nDB_PASSWORD=swordfish\r\n`,
    'web.config': Buffer.from('\uFEFF<password>x9</password>\n', 'utf16le'),
    'logo.png': image,
  });
  const workspace = new Workspace(new Git(root), 'HEAD');
  const folder = await workspace.path();
  const read = (name: string) => readFileSync(join(folder, name));
  expect(read('.env').toString()).toBe('PORT=80\r\nOPENAI=[redacted]\r\nDB_PASSWORD=[redacted]\r\n');
  expect(read('web.config').toString()).toBe('<password>[redacted]</password>\n');
  expect(read('logo.png')).toEqual(image);
  await workspace.dispose();
});

test('a workspace holds the committed bytes, and no live link', async () => {
  const repository = TestRepository.create({
    '.gitattributes': '* export-ignore eol=crlf\n',
    '.gitignore': 'key\n',
    key: 'x',
    a: 'a\n',
  });
  symlinkSync(temporaryFolder(), join(repository.root, 'link'));
  const workspace = new Workspace(await openRepository(repository.root), repository.commit('Link'));
  const folder = await workspace.path();
  expect(readdirSync(folder).sort()).toEqual(['.gitattributes', '.gitignore', 'a', 'link']);
  expect(readFileSync(join(folder, 'a'), 'utf8')).toBe('a\n');
  expect(lstatSync(join(folder, 'link')).isFile()).toBe(true);
  await workspace.dispose();
  expect(existsSync(folder)).toBe(false);
});
