import { grouped } from '@ironworks/core/base/words.js';
import { recall, recallAll, remember } from './address.js';
import type { Color } from './palette.js';

/** Strings become text nodes, so nothing in the data is ever read as HTML. */
export type Child = Node | string | null | false;

export const LISTS = ['findings', 'patterns', 'reviews'] as const;
type ListName = (typeof LISTS)[number];

const PAGE_ROWS = 10;

export function byId<Found extends HTMLElement = HTMLElement>(id: string): Found {
  return document.getElementById(id) as Found;
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const created = document.createElement(tag);
  if (className) created.className = className;
  created.append(...children.filter((child) => child !== null && child !== false));
  return created;
}

export function link(label: Child, url: string | null): Child {
  return url === null ? label : Object.assign(element('a', '', label), { href: url });
}

export function badge(label: string, color: Color): HTMLElement {
  const created = element('span', 'badge', label);
  created.style.setProperty('--dot', `var(--${color})`);
  return created;
}

/** A model's sentence, with its `code spans` as code. */
export function withCode(sentence: string): (Node | string)[] {
  return sentence.split(/`([^`\n]+)`/).map((part, index) => (index % 2 ? element('code', '', part) : part));
}

export function empty(explanation: string): HTMLElement {
  return element('p', 'empty', ...withCode(explanation));
}

export function dotted(parts: readonly Child[]): Child[] {
  return parts.filter(Boolean).flatMap((part, index) => (index > 0 ? [' · ', part] : [part]));
}

/** The address remembers under `key` that it is open, so that it stays so when the page is drawn again. */
export function disclosure(
  key: string,
  className: string,
  summary: Child[],
  ...content: Child[]
): HTMLElement {
  const details = element('details', className, element('summary', '', ...summary), ...content);
  details.open = recallAll('open').includes(key);
  details.ontoggle = (): void => {
    const others = recallAll('open').filter((each) => each !== key);
    remember('open', ...others, details.open ? key : '');
  };
  return details;
}

export function table(head: readonly string[], rows: readonly Child[][]): HTMLElement {
  const headRow = element('tr', '', ...head.map((name) => element('th', '', name)));
  const cellOf = (content: Child, column: number): HTMLElement => {
    const cell = element('td', '', content);
    // A narrow screen has no room for the row of heads.
    cell.dataset.head = head[column];
    return cell;
  };
  const bodyRows = rows.map((cells) => element('tr', '', ...cells.map(cellOf)));
  const content = element('table', '', element('thead', '', headRow), element('tbody', '', ...bodyRows));
  return element('div', 'scroll', content);
}

interface List<Item> {
  head: readonly string[];
  items: readonly Item[];
  cellsOf(item: Item): Child[];
  whenEmpty: string;
}

/** Only the rows in view exist, which is what keeps thousands of them quick. The address remembers the page. */
export function showList<Item>(id: ListName, { head, items, cellsOf, whenEmpty }: List<Item>): void {
  if (items.length === 0) {
    byId(id).replaceChildren(empty(whenEmpty));
    return;
  }
  const pages = Math.ceil(items.length / PAGE_ROWS);
  const holder = element('div', 'list');
  const position = Object.assign(element('span', 'muted'), { role: 'status' });
  const previous = element('button', '', 'Previous');
  const next = element('button', '', 'Next');
  let page = 1;
  const show = (wanted: number): void => {
    page = Math.max(1, Math.min(wanted, pages));
    const first = (page - 1) * PAGE_ROWS;
    const rows = items.slice(first, first + PAGE_ROWS);
    holder.replaceChildren(table(head, rows.map(cellsOf)));
    position.textContent = `${grouped(first + 1)}–${grouped(first + rows.length)} of ${grouped(items.length)}`;
    // A button that is disabled outright would drop the keyboard's focus.
    previous.ariaDisabled = String(page === 1);
    next.ariaDisabled = String(page === pages);
  };
  const turn = (step: number): void => {
    show(page + step);
    remember(id, page > 1 ? String(page) : '');
    if (holder.getBoundingClientRect().top < 0) holder.scrollIntoView();
  };
  previous.onclick = (): void => turn(-1);
  next.onclick = (): void => turn(1);
  show(Number.parseInt(recall(id), 10) || 1);
  byId(id).replaceChildren(
    holder,
    element('div', 'pager', position, pages > 1 && previous, pages > 1 && next),
  );
}
