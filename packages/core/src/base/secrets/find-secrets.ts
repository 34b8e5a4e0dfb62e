import { namedValueMatches } from './named-values.js';
import { patternMatches, privateKeyMatches } from './patterns.js';
import { secretlintMatches } from './secretlint.js';

/** Where a text holds something shaped like a secret. It never spans lines. */
export interface Secret {
  /** Such as "GitHub token". */
  kind: string;
  start: number;
  end: number;
  /** Only a vendor makes values of this shape. Anyone can make up the others for a test or an example. */
  issued: boolean;
  /** A further line of the secret before it. */
  continues?: boolean;
}

/** Those that their form gives away, which the rule reports. In order and without overlaps. */
export function findSecrets(text: string): Secret[] {
  return joined([...privateKeyMatches(text), ...secretlintMatches(text), ...patternMatches(text)]);
}

/** Those, and every literal that its name makes a credential: all that is hidden. The path tells the syntax. */
export function findCredentials(text: string, path?: string): Secret[] {
  return joined([...findSecrets(text), ...namedValueMatches(text, path)]);
}

function joined(matches: Secret[]): Secret[] {
  const secrets: Secret[] = [];
  for (const match of matches.sort((a, b) => a.start - b.start)) {
    const previous = secrets.at(-1);
    if (previous && match.start < previous.end) previous.end = Math.max(previous.end, match.end);
    else secrets.push(match);
  }
  return secrets;
}
