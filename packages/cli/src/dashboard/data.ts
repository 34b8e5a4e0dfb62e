import type { FindingClass, Severity } from '@ironworks/core/model/finding.js';
import type { Mode, Reviewer } from '@ironworks/core/model/mode.js';
import type { Pattern, Status, Verdict } from '@ironworks/core/model/record.js';

/** All that the page knows. The command writes it, and the script in `browser/` filters and draws it. */
export interface DashboardData {
  generatedAt: string;
  repositories: Repository[];
  /** Newest first. */
  pushes: Push[];
  /** Highest score first. */
  findings: OpenFinding[];
  patterns: SharedPattern[];
}

export interface Repository {
  name: string;
  /** RFDs and outcomes that could not be read. */
  problems: string[];
  classes: ClassCounts[];
}

/** How the findings of one class were judged. People and the verifier are counted apart. */
export interface ClassCounts {
  class: string;
  people: { confirmed: number; rejected: number };
  verifier: { confirmed: number; rejected: number; blocked: number };
}

export type Stage = Reviewer | 'forge';
type Finder = 'both' | Reviewer;

/** One commit with an RFD. */
export interface Push {
  repository: string;
  sha: string;
  subject: string;
  branch: string | null;
  /** The commit's time, as ISO 8601 in UTC. */
  date: string;
  /** Null where only free-form RFDs tell of it. */
  mode: Mode | null;
  status: Status | 'free-form' | 'no synthesis';
  verdict: Verdict | null;
  findings: number;
  /** Who found each finding. Empty unless both reviewers finished. */
  finders: [Severity, Finder][];
  tokens: Record<Stage, number>;
  costUsd: number | null;
  url: string | null;
}

export interface OpenFinding {
  repository: string;
  id: string;
  severity: Severity;
  class: FindingClass;
  score: number;
  title: string;
  place: string;
  quote: string;
  failure: string;
  fix: string;
  /** Such as "hammer and anvil" or "unverified". */
  remarks: string[];
  /** The day of the first review that reported it. */
  since: string;
  /** The default branch where that has it, and else the branches that do. */
  branch: string | null;
  issue: number | null;
  urls: { place: string | null; issue: string | null; rfd: string | null };
}

export interface SharedPattern extends Omit<Pattern, 'sightings'> {
  /** The one that reported it, then those of its sightings. */
  repositories: string[];
  sightings: { repository: string; rfd: string; url: string | null; title: string }[];
}
