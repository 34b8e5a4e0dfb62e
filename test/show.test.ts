import { webLinks } from '@ironworks/core/rfd/links.js';
import { writeLocalRfds } from '@ironworks/core/rfd/local-store.js';
import { beforeAll, describe, expect, it } from '@jest/globals';
import { ironworks } from './support/command.js';
import { aRankedFinding, aReview, aSynthesis, atCommit } from './support/records.js';
import { TestRepository } from './support/repository.js';

describe('ironworks show', () => {
  const repository = TestRepository.create({ 'a.ts': '' });
  const head = repository.head();
  const finding = aRankedFinding({
    severity: 'high',
    class: 'auth',
    title: 'Open <door>\u001b[2J',
    id: '3f9a1c07be',
    aliases: ['77aa77aa77'],
  });
  const show = (args: string[], key?: string) =>
    ironworks(['show', ...args], { cwd: repository.root, env: key ? { IRONWORKS_SEAL_KEY: key } : {} });

  beforeAll(async () => {
    const records = [
      aReview(atCommit(head)),
      aSynthesis({ ...atCommit(head), findings: [finding, aRankedFinding({ id: '3f9a000000' })] }),
    ];
    await writeLocalRfds(repository.root, records, { links: webLinks(null), sealKey: 'key' });
  });

  it('prints the newest synthesis as plain text, sealed without the key', async () => {
    const { stdout } = await show([]);
    expect(stdout).toMatch(/^Synthesis of .*Sealed security finding.*ironworks show 3f9a1c07be/s);
    expect(stdout).not.toMatch(/door|\*\*|<details|<!--/);
  });

  it.each(['HEAD', finding.id, '3f9a1', '77aa'])('opens %s with the key', async (what) => {
    const { stdout } = await show([what], 'key');
    expect(stdout).toContain('Open <door>\ufffd[2J');
    expect(stdout).toContain('src/billing/refund.ts:41-42');
  });

  it('refuses digits that fit two findings', async () => {
    expect(await show(['3f9a'])).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('too short') });
  });

  it('gives one RFD by its name, as JSON', async () => {
    const name = `RFD-2026-03-02-${head.slice(0, 7)}-anvil-review.md`;
    expect(JSON.parse((await show([`docs/rfd/${name}`, '--json'])).stdout)).toMatchObject({
      rfds: [{ name, record: { reviewer: 'anvil' } }],
    });
  });

  it.each([
    ['HEAD', 'wrong', 'seal key does not open'],

    ['nothing', 'key', 'No RFD, reviewed commit or finding is named nothing'],
  ])('fails for %s with the key "%s"', async (what, key, message) => {
    expect(await show([what], key)).toEqual({
      exitCode: 1,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });
});
