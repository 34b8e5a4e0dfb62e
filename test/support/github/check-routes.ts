import { type Call, found, type Route } from './route.js';
import { type Annotation, type CheckRun, Refusal } from './state.js';

interface CheckBody {
  name: string;
  head_sha: string;
  external_id?: string;
  conclusion: string;
  output: { title: string; summary: string; annotations?: Annotation[] };
}

function checkJson(run: CheckRun): object {
  return {
    id: run.id,
    name: run.name,
    head_sha: run.sha,
    external_id: run.externalId,
    status: 'completed',
    conclusion: run.conclusion,
    output: { title: run.title, summary: run.summary, annotations_count: run.annotations.length },
  };
}

function addressed({ repository, params }: Call): CheckRun {
  return found(repository.checkRuns.find(({ id }) => id === Number(params.check_run_id)));
}

function apply(
  run: CheckRun,
  { external_id: externalId = run.externalId, conclusion, output }: CheckBody,
): object {
  const { title, summary, annotations = [] } = output;
  if (Buffer.byteLength(summary) > 65_535)
    throw new Refusal(422, 'summary exceeds a maximum bytesize of 65535');
  if (annotations.some((one) => (one.title ?? '').length > 255)) throw new Refusal(422, 'title is too long');
  Object.assign(run, { externalId, conclusion, title, summary });
  // An update appends.
  run.annotations.push(...annotations);
  return checkJson(run);
}

export const checkRoutes: Route[] = [
  {
    route: 'POST /statuses/{sha}',
    scopes: ['statuses'],
    status: 201,
    handle({ repository, params, body }: Call<{ context: string; state: string; description: string }>) {
      if (body.description.length > 140)
        throw new Refusal(422, 'description is too long (maximum is 140 characters)');
      if (/[\u{10000}-\u{10ffff}]/u.test(body.description))
        throw new Refusal(422, "description doesn't accept 4-byte Unicode");
      repository.statuses.push({ ...body, sha: params.sha ?? '' });
      return body;
    },
  },
  {
    route: 'GET /commits/{ref}/status',
    scopes: ['statuses'],
    handle({ repository, params, page }: Call) {
      const all = repository.statuses.filter(({ sha }) => sha === params.ref);
      const newest = new Map(all.map(({ context, state }) => [context, { context, state }]));
      return { statuses: page([...newest.values()]) };
    },
  },
  {
    route: 'GET /commits/{ref}/check-runs',
    scopes: ['checks'],
    handle({ repository, params, query, page }: Call) {
      const named = repository.checkRuns.filter(
        ({ sha, name }) => sha === params.ref && name === (query.check_name ?? name),
      );
      const shown =
        query.filter === 'all' ? named : [...new Map(named.map((run) => [run.name, run])).values()];
      return { total_count: shown.length, check_runs: page(shown.toReversed()).map(checkJson) };
    },
  },
  {
    route: 'POST /check-runs',
    scopes: ['checks'],
    status: 201,
    handle({ repository, grant, body, nextId }: Call<CheckBody>) {
      if (!grant.login.endsWith('[bot]')) throw new Refusal(403, 'You must authenticate via a GitHub App.');
      const blank = { externalId: '', conclusion: '', title: '', summary: '', annotations: [] };
      const run = { id: nextId(), name: body.name, sha: body.head_sha, ...blank };
      const reply = apply(run, body);
      repository.checkRuns.push(run);
      return reply;
    },
  },
  {
    route: 'PATCH /check-runs/{check_run_id}',
    scopes: ['checks'],
    handle: (call: Call<CheckBody>) => apply(addressed(call), call.body),
  },
  {
    route: 'GET /check-runs/{check_run_id}/annotations',
    scopes: ['checks'],
    handle: (call: Call) => call.page(addressed(call).annotations),
  },
];
