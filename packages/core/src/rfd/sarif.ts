import type { Location, Log, ReportingDescriptor, Result } from 'sarif';
import { blocks, printable, prose, text } from '../base/markdown.js';
import { capitalized } from '../base/words.js';
import type { RankedFinding } from '../model/finding.js';
import { isSecurityClass, type Severity } from '../model/finding.js';
import { RFD_FOLDER, rfdName } from '../model/names.js';
import type { SynthesisRecord } from '../model/record.js';
import { earlierFindings } from '../model/standing.js';
import { stands } from '../model/verdict.js';

const LEVELS: Record<Severity, Result.level> = {
  critical: 'error',
  high: 'error',
  medium: 'warning',
  low: 'note',
  info: 'note',
};
/** Inside the bands that GitHub names critical, high, medium and low. */
const SECURITY_SEVERITIES: Record<Severity, string> = {
  critical: '9.5',
  high: '8.0',
  medium: '5.5',
  low: '2.0',
  info: '0.1',
};

/**
 * SARIF 2.1.0 as GitHub code scanning reads it. Standing findings are in it, because an upload closes every
 * alert that it leaves out. For a public repository, pass the record's public view. `rfd` is the synthesis's path in
 * the repository, where it has one.
 */
export function toSarif(record: SynthesisRecord, rfd = `${RFD_FOLDER}/${rfdName(record)}`): Log {
  const earlier = earlierFindings(record);
  const own = record.findings.filter(({ id }) => !earlier.some((finding) => finding.id === id));
  const findings = [...own, ...earlier].filter(stands);
  const rules = new Map(findings.map((finding) => [ruleId(finding), ruleOf(finding)]));
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: 'Ironworks', rules: [...rules.values()] } },
        invocations: [
          {
            executionSuccessful: record.status === 'complete' || record.status === 'skipped',
            toolExecutionNotifications: record.notes.map((note) => ({
              level: 'warning',
              message: message(text(note)),
            })),
          },
        ],
        results: findings.map((finding) => resultOf(finding, rfd)),
        properties: { status: record.status, verdict: record.verdict, verdict_sha: record.range.head },
      },
    ],
  };
}

/** GitHub takes a security alert's severity from its rule, so each severity has a rule of its own. */
function ruleId({ rule, class: findingClass, severity }: RankedFinding): string {
  const name = rule ?? findingClass;
  return isSecurityClass(findingClass) ? `${name}/${severity}` : name;
}

function ruleOf(finding: RankedFinding): ReportingDescriptor {
  const subject = capitalized((finding.rule ?? finding.class).replaceAll('-', ' '));
  const origin = finding.rule === undefined ? 'reported by a reviewing agent' : 'found by a rule check';
  return {
    id: ruleId(finding),
    shortDescription: { text: subject },
    fullDescription: { text: `${subject}, ${origin}.` },
    help: { text: `The commit's synthesis in ${RFD_FOLDER} has the evidence and the score.` },
    properties: isSecurityClass(finding.class)
      ? { tags: ['security'], 'security-severity': SECURITY_SEVERITIES[finding.severity] }
      : { tags: [finding.class] },
  };
}

function resultOf(finding: RankedFinding, rfd: string): Result {
  const { id, severity, score, tier, accepted } = finding;
  const fix = prose(finding.fix);
  return {
    ruleId: ruleId(finding),
    level: LEVELS[severity],
    // GitHub shows a message as Markdown in pull requests.
    message: message(blocks(text(finding.title) || 'Untitled', prose(finding.failure), fix && `Fix: ${fix}`)),
    locations: [locationOf(finding, rfd)],
    // The one fingerprint that GitHub reads. The id outlives rewordings and moves, as a hash of the line would not.
    partialFingerprints: { primaryLocationLineHash: `${id}:1` },
    ...(accepted !== undefined && {
      suppressions: [{ kind: 'external', justification: printable(accepted) }],
    }),
    properties: { severity, score, tier },
  };
}

/** GitHub refuses a result with no place, so one without a path points at the synthesis. */
function locationOf({ path, files, line, endLine }: RankedFinding, rfd: string): Location {
  const named = path ?? files?.[0];
  const isInRepository = named !== undefined && !/^\/|^$|(?:^|\/)\.\.(?:\/|$)/.test(named);
  const file = isInRepository ? named : rfd;
  const startLine = (isInRepository && line) || 1;
  return {
    physicalLocation: {
      artifactLocation: {
        uri: file
          .replace(/\p{Cs}/gu, '\ufffd')
          .split('/')
          .map(encodeURIComponent)
          .join('/'),
      },
      region: { startLine, endLine: Math.max(startLine, (isInRepository && endLine) || 1) },
    },
  };
}

/** In a SARIF message a single brace begins a placeholder. */
function message(content: string): { text: string } {
  return { text: content.replace(/[{}]/g, '$&$&') };
}
