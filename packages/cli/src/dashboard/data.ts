import type { FindingClass, Severity } from '@ironworks/core/model/finding.js';
import type { Mode, Reviewer } from '@ironworks/core/model/mode.js';
import type { Pattern, Status, Verdict } from '@ironworks/core/model/record.js';

/** All that the page knows. The command writes it, and the script in `browser/` filters and draws it. */
export interface DashboardData {
  generatedAt: string;
  repositories: RepositoryData[];
  /** Newest first. */
  pushes: PushRow[];
  /** Blockers first, then by severity and by score. */
  findings: OpenFinding[];
  responses: FindingResponse[];
  /** After how many days an open finding counts as ignored. */
  ignoredAfterDays: number;
  patterns: SharedPattern[];
}

export interface RepositoryData {
  name: string;
  /** RFDs and outcomes that could not be read. */
  problems: string[];
  classes: ClassCounts[];
}

/** How the findings of one class were judged. People and the verifier are counted apart. */
export interface ClassCounts {
  class: string;
  people: { confirmed: number; dismissed: number };
  verifier: { confirmed: number; rejected: number; undecided: number };
}

export type StageName = Reviewer | 'forge';
type Finder = 'both' | Reviewer;

/** One commit with an RFD. */
export interface PushRow {
  repository: string;
  sha: string;
  subject: string;
  branch: string | null;
  /** The commit's time, as ISO 8601 in UTC. */
  date: string;
  /** Null where only free-form RFDs tell of it. */
  mode: Mode | null;
  status: Status | 'free-form' | 'no synthesis';
  /** A review that it needed failed or stopped short, whatever the rest found. */
  unfinished: boolean;
  verdict: Verdict | null;
  findings: number;
  /** Who found each finding. Empty unless both reviewers finished. */
  finders: [Severity, Finder][];
  tokens: Record<StageName, number>;
  costUsd: number | null;
  url: string | null;
}

export interface OpenFinding {
  repository: string;
  id: string;
  severity: Severity;
  class: FindingClass;
  /** It shuts the gate of its branches. */
  blocks: boolean;
  score: number;
  /** What its repository's thresholds make of the score. */
  advice: 'gets an issue' | 'worth fixing' | 'low, but severe' | 'can wait';
  title: string;
  place: string;
  quote: string;
  failure: string;
  fix: string;
  /** Such as "found by hammer + anvil" or "verified". */
  remarks: string[];
  /** The day of the first review that reported it. */
  since: string;
  /** The default branch where that has it, and else the branches that do. */
  branches: string[];
  issue: number | null;
  urls: { place: string | null; issue: string | null; rfd: string | null };
}

/** What people did about one finding, however many reviews reported it. */
export interface FindingResponse {
  repository: string;
  /** Where it is open, or else where it was last reported. */
  branches: string[];
  /** When it was first reported, as ISO 8601 in UTC. */
  date: string;
  severity: Severity;
  kind: 'fixed' | 'dismissed' | 'ignored' | 'too new to say';
}

export interface SharedPattern extends Omit<Pattern, 'sightings'> {
  /** The one that reported it, then those of its sightings. */
  repositories: string[];
  sightings: { repository: string; rfd: string; url: string | null; title: string }[];
}
