import { stemmer } from 'stemmer';
import type { Finding } from '../model/finding.js';

/** Word stems and identifiers, each with its weight. */
export type Terms = ReadonlyMap<string, number>;

const STOP_WORDS = new Set(
  `a about after all already also an and any are as at be because been before being both but by can could did do
  does doesn doing don each either etc for from had has have here how if in instead into is isn it its just may might
  more most must no nor not now of on once only or other our out over own rather same should since so some still
  such than that the their them then there these they this those though through to too under until up us very via
  was we were what when where whether which while who why will with within without won would you your
  的 地 得 了 着 过 過 是 在 和 与 與 或 及 并 並 且 而 但 被 把 将 將 对 對 从 從 到 给 給 向 以 为 為 于 於 由 当 當 时 時
  中 中的 上 后 後 会 會 能 也 都 就 还 還 只 仅 僅 已 不 未 没 沒 无 無 有 这 這 那 该 該 此 其 它 个 個 一个 一個 这个 這個
  这里 這裡 没有 沒有 不会 不會 不是 可以 可能 如果 因此 因为 因為 由于 由於 所以 但是 以及 或者 并且 並且 应该 應該 已经 已經
  存在 进行 進行 場合 可能性 必要
  การ ความ ที่ ซึ่ง ของ ใน และ หรือ แต่ เป็น คือ มี ไม่ ไม่มี ไม่ได้ ได้ ให้ จะ ถูก กับ จาก โดย เมื่อ หาก ถ้า ว่า นี้ นั้น ก็ จึง
  อาจ ควร ต้อง แล้ว ยัง ไป มา อยู่ ด้วย เพื่อ เพราะ เนื่องจาก สามารถ อย่าง ทำ ทำให้ เกิด ข้อ ผู้ คำ ตัว`.split(/\s+/),
);

/** Words that any review comment may use, whatever it is about. */
const REVIEW_STEMS = new Set(
  `add allow avoid behavior better bug call case cause change check code consider correct correctly current ensure
  error expected fail failure file finding fix function handle improve incorrect incorrectly issue lead likely line
  logic make method missing need new possible potential prevent problem proper properly result return risk set
  suggest unexpected use value variable wrong
  导致 導致 造成 问题 問題 错误 錯誤 失败 失敗 代码 代碼 函数 函數 方法 变量 變數 文件 调用 返回 结果 結果 使用 处理 處理
  检查 檢查 缺少 建议 建議 风险 風險 発生 原因 関数 変数 処理 確認 修正 エラー コード ファイル メソッド チェック
  ปัญหา ผิด ผิดพลาด โค้ด ฟังก์ชัน ตัวแปร ไฟล์ ค่า ใช้ เรียก ตรวจ สอบ ตรวจสอบ ผลลัพธ์`
    .split(/\s+/)
    .map(stemmer),
);

const WEIGHT = { reviewWord: 0.5, identifierPart: 0.4, acronym: 1.5, title: 1.3, repeat: 0.7 };
/** A finding states its point first: the word at this position counts half. */
const HALF_WEIGHT_POSITION = 40;
const MOST_CHARACTERS = 4000;
const LONGEST_WORD = 80;

const WORD = /[\p{L}\p{N}_][\p{L}\p{M}\p{N}_]*/gu;
/** A run of the scripts that are written without spaces. A name of code may stand right beside it. */
const UNSPACED =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]+/gu;
const SEGMENTER = new Intl.Segmenter('en', { granularity: 'word' });
const PART_BOUNDARY = /_+|(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/;
/** Two findings about the same lines paste the same code, whether or not they agree. */
const CODE_BLOCK = /```[\s\S]*?(?:```|$)/g;

/** Turns findings into terms. It remembers each finding and word that it has taken apart, which is most of the work on a history. */
export class TermReader {
  private readonly known = new Map<string, [term: string, weight: number][]>();
  private readonly done = new WeakMap<object, Terms>();

  read(finding: Pick<Finding, 'title' | 'failure'>): Terms {
    const terms = this.done.get(finding) ?? this.weigh(finding);
    this.done.set(finding, terms);
    return terms;
  }

  private weigh({ title, failure }: Pick<Finding, 'title' | 'failure'>): Terms {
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

  private termsOf(word: string): [string, number][] {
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

function wordsOf(text: string): string[] {
  return (
    text.slice(0, MOST_CHARACTERS).replace(CODE_BLOCK, ' ').replace(UNSPACED, withSpaces).match(WORD) ?? []
  );
}

function withSpaces(run: string): string {
  return ` ${Array.from(SEGMENTER.segment(run), ({ segment }) => segment).join(' ')} `;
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
  const parts = partsOf(word);
  const isIdentifier = parts.length > 1;
  const weight = isIdentifier ? WEIGHT.identifierPart : /^[A-Z]{3,}$/.test(word) ? WEIGHT.acronym : 1;
  const stems = parts.flatMap((part) => stemsOf(part, weight));
  return isIdentifier ? [[`#${parts.join('')}`, 1], ...stems] : stems;
}

/** One stem, or none for a word that says nothing. */
function stemsOf(word: string, weight: number): [string, number][] {
  // Japanese writes its particles and endings in hiragana.
  if (STOP_WORDS.has(word) || /^(?:[a-z]|\p{sc=Hiragana}+)$/u.test(word)) return [];
  const stem = stemmer(word);
  return [[stem, REVIEW_STEMS.has(stem) ? weight * WEIGHT.reviewWord : weight]];
}
