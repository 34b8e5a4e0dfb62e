import { counted } from '@ironworks/core/base/words.js';
import { SEVERITIES } from '@ironworks/core/model/finding.js';
import type { DashboardData, OpenFinding, Push } from '../data.js';
import { drawPushCharts, drawRates, drawScores } from './charts.js';
import { byId } from './dom.js';
import { showFindings, showPatterns, showProblems, showPushes, showTotals, showUntracked } from './lists.js';

const PAGE_FILTERS = ['repository', 'branch', 'period', 'theme'] as const;
const FINDING_FILTERS = ['search', 'severity', 'class'] as const;
type Filter = (typeof PAGE_FILTERS | typeof FINDING_FILTERS)[number];

const data: DashboardData = JSON.parse(byId('data').textContent ?? '');

function chosen(filter: Filter): string {
  return byId<HTMLSelectElement>(filter).value;
}

/** An unset filter lets everything pass. */
function passes(filter: Filter, value: string | null): boolean {
  const wanted = chosen(filter);
  return wanted === '' || wanted === value;
}

function selectedPushes(): Push[] {
  const start = Date.parse(data.generatedAt) - Number(chosen('period') || Infinity) * 86_400_000;
  return data.pushes.filter(
    (push) =>
      passes('repository', push.repository) &&
      passes('branch', push.branch) &&
      Date.parse(push.date) >= start,
  );
}

/** The period does not apply: a finding that is open is open now, however old. */
function selectedFindings(): OpenFinding[] {
  return data.findings.filter(
    (finding) => passes('repository', finding.repository) && passes('branch', finding.branch),
  );
}

function drawFindings(): void {
  const words = chosen('search').toLowerCase().split(' ').filter(Boolean);
  const open = selectedFindings();
  const matching = open.filter(
    ({ severity, class: findingClass, title, place, id }) =>
      passes('severity', severity) &&
      passes('class', findingClass) &&
      words.every((word) => `${title} ${place} ${id}`.toLowerCase().includes(word)),
  );
  showFindings(matching, open.length > 0);
}

function drawPage(): void {
  document.documentElement.style.colorScheme = chosen('theme');
  const [pushes, findings] = [selectedPushes(), selectedFindings()];
  showTotals(pushes, findings);
  showUntracked(pushes);
  drawPushCharts(pushes);
  drawScores(findings);
  drawRates(
    data.repositories.filter(({ name }) => passes('repository', name)).flatMap(({ classes }) => classes),
  );
  drawFindings();
  showPatterns(
    data.patterns.filter(({ repositories }) => repositories.some((name) => passes('repository', name))),
  );
  showPushes(pushes);
}

function offer(filter: Filter, values: Iterable<string>): void {
  const select = byId<HTMLSelectElement>(filter);
  select.add(new Option('All', ''));
  for (const value of new Set(values)) select.add(new Option(value, value));
}

const names = data.repositories.map(({ name }) => name);
const written = `written ${data.generatedAt.slice(0, 16).replace('T', ' ')} UTC`;
byId('subtitle').textContent =
  `${names.length === 1 ? names[0] : counted(names.length, 'repository', 'repositories')} · ${written}`;
byId('welcome').hidden = data.pushes.length > 0;
showProblems(data.repositories);
offer('repository', names);
offer('branch', data.pushes.flatMap(({ branch }) => branch ?? []).sort());
offer('severity', SEVERITIES);
offer('class', data.findings.map((finding) => finding.class).sort());
for (const filter of PAGE_FILTERS) byId(filter).addEventListener('change', drawPage);
for (const filter of FINDING_FILTERS) byId(filter).addEventListener('input', drawFindings);
matchMedia('(prefers-color-scheme: dark)').addEventListener('change', drawPage);
drawPage();
