export function capitalized(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${grouped(count)} ${count === 1 ? noun : plural}`;
}

/** Such as "a, b and 3 more". */
export function firstFew(items: readonly string[], limit: number): string {
  const rest = items.length - limit;
  return `${items.slice(0, limit).join(', ')}${rest > 0 ? ` and ${rest} more` : ''}`;
}

/** Every digit that a score or one of its parts has, without the noise of binary fractions. */
export function exact(value: number): string {
  return String(Number(value.toFixed(8)));
}

export function lineSpan(first: number, last: number): string {
  return last > first ? `${first}-${last}` : `${first}`;
}

export function costOf(costUsd: number): string {
  return `$${costUsd.toFixed(costUsd > 0 && costUsd < 0.01 ? 4 : 2)}`;
}

export function durationOf(seconds: number): string {
  const whole = Math.round(seconds);
  if (whole < 60) return `${seconds < 10 ? seconds.toFixed(1) : whole} s`;
  return `${Math.floor(whole / 60)} min ${whole % 60} s`;
}

export function grouped(count: number): string {
  return count.toLocaleString('en');
}

export function shorten(text: string, characters: number): string {
  if (text.length <= characters) return text;
  return `${text.slice(0, characters - 1).replace(/\p{Surrogate}$/u, '')}…`;
}
