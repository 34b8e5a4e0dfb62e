/** `${pass}`, `$PASS`, `{{ pass }}`, `{0}`, `<password>`, `%s`, `:pass`, `*anchor`, `@string/pass`, `***`, `[redacted]`. */
const REFERENCE =
  /[$#%]\{|\{\{|[$%]\(|<%|\{(?:[a-z_][\w.]*|\d?)\}|^[{<[].*[}>\]]$|^\$(?:[A-Za-z_]+|[A-Z_][A-Z\d_]+)$|^\$\d\d?\d?$|^%[\w.]*%?$|^[:*&][a-z_][a-z_-]*$|^@\w+[@/]|^__\w+__$|\[redacted|^[^\p{L}\p{N}]*$/u;

/** Whether a literal only stands for a value that is kept elsewhere. */
export function isReference(value: string): boolean {
  return REFERENCE.test(value);
}

/** A URL, a path or the name of a file. */
export function isLocation(value: string): boolean {
  const isPath = /^(?:[.~]{0,2}\/[\w./:-]*|[\w./-]+\.(?:pem|key|pub|crt|p12|jks|json|ya?ml|txt|html))$/.test(
    value,
  );
  return /^[a-z][a-z+]*:\/\//.test(value) || (isPath && !looksRandom(value));
}

/** Names and phrases stay in one kind of character for whole words, and generated values do not. */
export function looksRandom(value: string): boolean {
  const runs = value.match(/[A-Z]?[a-z]+|[A-Z]+|\d+/g) ?? [];
  return /^(?=.*\d)(?=.*[a-z])[!-~]{8,}$/i.test(value) && runs.length * 3.5 >= value.length;
}
