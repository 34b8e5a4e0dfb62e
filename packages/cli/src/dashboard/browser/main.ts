import { counted } from '@ironworks/core/base/words.js';
import type { DashboardData } from '../data.js';
import { recall, remember } from './address.js';
import { drawPushCharts, drawRates, drawResponses, drawScores } from './charts.js';
import { byId, LISTS } from './dom.js';
import { showFindings, showPatterns, showPushes } from './lists.js';
import { showProblems, showTotals, showUnknownChoices, showUntracked } from './overview.js';
import { SEVERITY_ORDER } from './palette.js';
import { FINDING_FILTERS, type Filters, matching, PAGE_FILTERS, selectionOf } from './selection.js';

const FILTERS = [...PAGE_FILTERS, ...FINDING_FILTERS];
const CONTROLS = [...FILTERS, 'theme'] as const;

const data: DashboardData = JSON.parse(byId('data').textContent ?? '');

function control(name: (typeof CONTROLS)[number]): HTMLInputElement | HTMLSelectElement {
  return byId(name);
}

function chosenFilters(): Filters {
  return Object.fromEntries(FILTERS.map((name) => [name, control(name).value])) as Filters;
}

function drawFindings(): void {
  const filters = chosenFilters();
  const open = selectionOf(data, filters).findings;
  showFindings(matching(open, filters), open.length > 0);
  byId('clear').ariaDisabled = String(Object.values(filters).every((value) => value === ''));
}

/** Sets the controls from the address, and the figures from the controls, so that the three never differ. */
function drawPage(): void {
  const unknown: string[] = [];
  for (const name of CONTROLS) {
    const wanted = recall(name);
    control(name).value = wanted;
    if (control(name).value === wanted) continue;
    unknown.push(`${name} "${wanted}"`);
    control(name).value = '';
    remember(name);
  }
  showUnknownChoices(unknown);
  document.documentElement.style.colorScheme = control('theme').value;

  const filters = chosenFilters();
  const selection = selectionOf(data, filters);
  showTotals(selection, data.ignoredAfterDays);
  showUntracked(selection.untracked);
  drawFindings();
  drawPushCharts(selection.pushes);
  drawResponses(selection.responses, data.ignoredAfterDays);
  drawScores(selection.findings);
  drawRates(selection.classes);
  showPatterns(selection.patterns);
  showPushes(selection.pushes);
  for (const note of document.querySelectorAll<HTMLElement>('[data-exempt]')) {
    note.hidden = !PAGE_FILTERS.some((name) => filters[name] !== '' && note.dataset.exempt?.includes(name));
  }
}

function offer(name: keyof Filters, values: Iterable<string>): void {
  control(name).append(
    new Option('All', ''),
    ...[...new Set(values)].map((value) => new Option(value, value)),
  );
}

/** The lists that it narrows go back to their first page. */
function follow(name: (typeof CONTROLS)[number], lists: readonly string[], draw: () => void): void {
  control(name).addEventListener('input', () => {
    remember(name, control(name).value);
    for (const list of lists) remember(list);
    draw();
  });
}

const names = data.repositories.map(({ name }) => name);
const written = `written ${data.generatedAt.slice(0, 16).replace('T', ' ')} UTC`;
byId('subtitle').textContent =
  `${names.length === 1 ? names[0] : counted(names.length, 'repository', 'repositories')} · ${written}`;
byId('welcome').hidden = data.pushes.length > 0;
showProblems(data.repositories);

offer('repository', names);
offer(
  'branch',
  [
    ...data.pushes.flatMap(({ branch }) => branch ?? []),
    ...data.findings.flatMap(({ branches }) => branches),
  ].sort(),
);
offer('severity', SEVERITY_ORDER);
offer('class', data.findings.map((finding) => finding.class).sort());
for (const name of PAGE_FILTERS) follow(name, LISTS, drawPage);
for (const name of FINDING_FILTERS) follow(name, ['findings'], drawFindings);
follow('theme', [], drawPage);
byId('clear').onclick = (): void => {
  for (const name of [...FILTERS, ...LISTS, 'open']) remember(name);
  drawPage();
};
// A link to the heading would take the place of the choices in the address.
byId('skip').onclick = (): void => byId('findings-title').focus();
addEventListener('hashchange', drawPage);
matchMedia('(prefers-color-scheme: dark)').addEventListener('change', drawPage);
drawPage();
