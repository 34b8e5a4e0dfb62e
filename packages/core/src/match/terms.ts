import { stemmer } from 'stemmer';
import type { Finding } from '../model/finding.js';

/** Word stems and identifiers, each with its weight. */
export type Terms = ReadonlyMap<string, number>;

const STOP_WORDS = new Set(
  `a about after all already also an and any are as at be because been before being both but by can could did do
  does doesn doing don each either etc for from had has have here how if in instead into is isn it its just may might
  more most must no nor not now of on once only or other our out over own rather same should since so some still
  such than that the their them then there these they this those though through to too under until up us very via
  was we were what when where whether which while who why will with within without won would you your`.split(
    /\s+/,
  ),
);

/** Words that any review comment may use, whatever it is about. */
const REVIEW_STEMS = new Set(
  `add allow avoid behavior better bug call case cause change check code consider correct correctly current ensure
  error expected fail failure file finding fix function handle improve incorrect incorrectly issue lead likely line
  logic make method missing need new possible potential prevent problem proper properly result return risk set
  suggest unexpected use value variable wrong`
    .split(/\s+/)
    .map(stemmer),
);

const WEIGHT = { reviewWord: 0.5, identifierPart: 0.4, acronym: 1.5, title: 1.3, repeat: 0.7 };
/** A finding states its point first: the word at this position counts half. */
const HALF_WEIGHT_POSITION = 40;
const MOST_CHARACTERS = 4000;
const LONGEST_WORD = 80;

const WORD = /[\p{L}\p{N}_]+/gu;
/** Most words have no parts, and to split them is slow. */
const PLAIN_WORD = /^[a-z]{1,40}$/;
const PART_BOUNDARY = /_+|(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/;
/** Two findings about the same lines paste the same code, whether or not they agree. */
const CODE_BLOCK = /```[\s\S]*?(?:```|$)/g;

/** Turns findings into terms. It remembers each word it has taken apart, which is most of the work on a history. */
export class TermReader {
  private readonly known = new Map<string, [term: string, weight: number][]>();

  read({ title, failure }: Finding): Terms {
    const terms = new Map<string, number>();
    const titleWords = wordsOf(title);
    const bodyWords = wordsOf(failure);
    // A title that is only the start of the text says nothing twice.
    const isExcerpt =
      titleWords.length > 1 && titleWords.slice(0, -1).every((word, at) => word === bodyWords[at]);
    const words = isExcerpt ? bodyWords : titleWords.concat(bodyWords);
    words.forEach((word, position) => {
      const emphasis = !isExcerpt && position < titleWords.length ? WEIGHT.title : 1;
      const scale = emphasis / (1 + position / HALF_WEIGHT_POSITION);
      for (const [term, wordWeight] of this.termsOf(word)) {
        const weight = wordWeight * scale;
        const before = terms.get(term);
        terms.set(term, before ? Math.max(before, weight) + (WEIGHT.repeat * weight) / (1 + before) : weight);
      }
    });
    return terms;
  }

  termsOf(word: string): [string, number][] {
    let terms = this.known.get(word);
    if (terms === undefined) {
      terms = termsOfWord(word);
      this.known.set(word, terms);
    }
    return terms;
  }
}

/** The names in a text that can only be code, such as `getUser` or `get_user`, in one spelling. */
export function identifiersIn(text: string): string[] {
  return wordsOf(text).flatMap((word) => {
    const parts = partsOf(word);
    return parts.length > 1 && /^[a-z_]|[a-z][A-Z]|_/.test(word) ? parts.join('') : [];
  });
}

export function wordsOf(text: string): string[] {
  return text.slice(0, MOST_CHARACTERS).replace(CODE_BLOCK, ' ').match(WORD) ?? [];
}

function partsOf(word: string): string[] {
  return word
    .slice(0, LONGEST_WORD)
    .split(PART_BOUNDARY)
    .filter(Boolean)
    .map((part) => part.toLowerCase());
}

/** An identifier counts whole, and by its parts too, so that `getUser` meets "gets the user". */
function termsOfWord(word: string): [string, number][] {
  if (PLAIN_WORD.test(word)) return stemsOf(word, 1);
  const parts = partsOf(word);
  const isIdentifier = parts.length > 1;
  const weight = isIdentifier ? WEIGHT.identifierPart : /^[A-Z]{3,}$/.test(word) ? WEIGHT.acronym : 1;
  const stems = parts.flatMap((part) => stemsOf(part, weight));
  return isIdentifier ? [[`#${parts.join('')}`, 1], ...stems] : stems;
}

/** One stem, or none for a word that says nothing. */
function stemsOf(word: string, weight: number): [string, number][] {
  if (STOP_WORDS.has(word) || /^[a-z]$/.test(word)) return [];
  const stem = stemmer(word);
  return [[stem, REVIEW_STEMS.has(stem) ? weight * WEIGHT.reviewWord : weight]];
}
