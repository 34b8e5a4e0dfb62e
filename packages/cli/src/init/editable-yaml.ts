import {
  CST,
  type Document,
  isCollection,
  isMap,
  isScalar,
  type Pair,
  parseDocument,
  Scalar,
  type ScalarTag,
  type Tags,
  visit,
} from 'yaml';

/**
 * A document that prints as it was written. A folded string holds its lines, as a literal one does, and a comment
 * above or beside a key belongs to that key.
 */
export function parseEditable(text: string): Document {
  const options = { keepSourceTokens: true, customTags: printingFoldedLines };
  const document = parseDocument(text.replaceAll('\r\n', '\n'), options);
  visit(document, {
    Scalar: (_, scalar) => unfold(scalar),
    Pair: (_, pair) => attachComments(pair),
  });
  return document;
}

export function printEditable(document: Document): string {
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}

function unfold(scalar: Scalar): void {
  const token = scalar.srcToken;
  if (scalar.type !== Scalar.BLOCK_FOLDED || token?.type !== 'block-scalar') return;
  const props = token.props.map((prop) =>
    prop.type === 'block-scalar-header' ? { ...prop, source: prop.source.replace('>', '|') } : prop,
  );
  scalar.value = CST.resolveAsScalar({ ...token, props }).value;
}

function printingFoldedLines(tags: Tags): Tags {
  return tags.map((tag) => {
    if (typeof tag === 'string' || tag.tag !== 'tag:yaml.org,2002:str') return tag;
    const { stringify } = tag as Required<ScalarTag>;
    const withLines: ScalarTag['stringify'] = (scalar, ...rest) => {
      if (scalar.type !== Scalar.BLOCK_FOLDED) return stringify(scalar, ...rest);
      const literal = Object.assign(scalar.clone() as Scalar, { type: Scalar.BLOCK_LITERAL });
      return stringify(literal, ...rest).replace(/^\|/, '>');
    };
    return { ...(tag as ScalarTag), stringify: withLines };
  });
}

/** The parser gives a collection all comments between its key and its first item. */
function attachComments({ key, value, srcToken }: Pair): void {
  if (!isScalar(key) || !isCollection(value) || value.flow || !value.commentBefore) return;
  const lines = value.commentBefore.split('\n');
  const next = srcToken?.sep?.find(({ type }) => type === 'comment' || type === 'newline');
  if (next?.type === 'comment') key.comment = lines.shift();
  const first = isMap(value) ? value.items[0]?.key : undefined;
  value.commentBefore = undefined;
  (isScalar(first) ? first : value).commentBefore = lines.join('\n') || undefined;
}
