/** Rewrites of valid code that a grammar stumbles over. Each keeps every position and line. */
import { scanProse } from './imports.js';

const CONDITIONAL = /^[ \t]*#[ \t]*(if|el|endif)(?:.*\\\r?\n)*.*/gm;

export function blank(text: string): string {
  return text.replace(/[^\n]/g, ' ');
}

function standsAlone(code: string): boolean {
  return /^\s*[\w/#]/.test(code) && code.split(/[{(]/).length === code.split(/[})]/).length;
}

/**
 * Conditionals of the preprocessor may cut through any construct. Without them, all branches read as plain code,
 * but for later branches that continue, open or close what the first one did already.
 */
export function withoutConditionals(text: string): string {
  let repaired = '';
  let isAlternative = false;
  for (const { 0: directive, 1: kind, index } of text.matchAll(CONDITIONAL)) {
    const code = text.slice(repaired.length, index);
    repaired += (isAlternative && !standsAlone(code) ? blank(code) : code) + blank(directive);
    isAlternative = kind === 'el';
  }
  return repaired + text.slice(repaired.length);
}

/** Without a semicolon, a generic call signature reads as type arguments of the line before it. */
export function withSeparatedSignatures(text: string, prose: RegExp): string {
  const indent = /[ \t](?=<[\w\r\n])(?<=\n[ \t]+)/g;
  if (text.search(indent) === -1) return text;
  const { code } = scanProse(text, prose);
  return text.replace(indent, (space, position: number) => {
    let end = position;
    while (/\s/.test(code.charAt(end - 1))) end--;
    return /[\w\]}]$|[^=]>$/.test(code.slice(Math.max(end - 2, 0), end)) ? ';' : space;
  });
}
