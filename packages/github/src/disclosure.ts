import type { RankedFinding } from '@ironworks/core/model/finding.js';
import type { Recheck, RfdRecord, SynthesisRecord } from '@ironworks/core/model/record.js';
import type { Links } from '@ironworks/core/rfd/links.js';
import { renderRfd } from '@ironworks/core/rfd/render.js';
import { isSensitive, publicFinding, publicRecheck, publicView } from '@ironworks/core/rfd/seal.js';
import { isDependabotRun, secretCommandForThisRun } from './action/inputs.js';
import type { WriterSettings } from './action/settings.js';
import type { Visibility } from './repository.js';

/** What may be written where everybody who can see the repository reads it. All that is published passes through here. */
export class Disclosure {
  /** Opens what was sealed, also in a repository that has since become private. */
  readonly key: string | undefined;
  readonly conceals: boolean;

  constructor(
    readonly visibility: Visibility,
    settings: Pick<WriterSettings, 'sealKey' | 'publishesSecurityFindings'>,
  ) {
    this.key = settings.sealKey;
    this.conceals = visibility === 'public' && !settings.publishesSecurityFindings;
  }

  /** Why no model may be called: what it found could be neither published nor kept. */
  get problem(): string | null {
    if (!this.conceals || this.key !== undefined) return null;
    if (isDependabotRun()) {
      return `This repository is public, and Dependabot's runs see only its own secrets. Give it the same seal key: \`${sealKeyCommand(secretCommandForThisRun('IRONWORKS_SEAL_KEY'), false)}\`.`;
    }
    return (
      'This repository is public, so the details of security findings must be sealed. Run ' +
      `\`${sealKeyCommand(secretCommandForThisRun('IRONWORKS_SEAL_KEY'), true)}\`, ` +
      'keep that file, and pass the secret as seal-key. To publish them instead, set publish-security-findings to true.'
    );
  }

  /** The key with which to seal, where anything is sealed. */
  get sealingKey(): string | undefined {
    return this.conceals ? this.key : undefined;
  }

  hides(finding: RankedFinding): boolean {
    return this.conceals && isSensitive(finding);
  }

  finding(finding: RankedFinding): RankedFinding {
    return this.conceals ? publicFinding(finding) : finding;
  }

  recheck(recheck: Recheck, record: SynthesisRecord): Recheck {
    return this.conceals ? publicRecheck(recheck, record) : recheck;
  }

  record<Content extends RfdRecord>(record: Content): Content {
    return this.conceals ? publicView(record) : record;
  }

  /** The text of an RFD file. */
  rfd(record: RfdRecord, links: Links): string {
    const sealKey = this.sealingKey;
    return renderRfd(sealKey === undefined ? this.record(record) : record, { links, sealKey });
  }
}

/** GitHub never gives a secret back, so the key is kept outside the checkout, and one that is there is not replaced. */
export function sealKeyCommand(setSecret: string, mayCreate: boolean): string {
  const create = '(umask 077; [ -s ~/ironworks.key ] || openssl rand -base64 32 > ~/ironworks.key) && ';
  return `${mayCreate ? create : ''}${setSecret} < ~/ironworks.key`;
}
