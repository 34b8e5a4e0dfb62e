import { pullJson } from './pull-routes.js';
import { type Call, limited, type Route } from './route.js';
import { Refusal } from './state.js';

/** What a workflow's token opens starts no run until a person approves it, so this queues none. */
export const openPullRoute: Route = {
  route: 'POST /pulls',
  scopes: ['pull-requests'],
  status: 201,
  handle({ repository, grant, body }: Call<Record<'head' | 'base' | 'title' | 'body', string>>) {
    const { head, base } = body;
    const tips = repository.tips();
    if (!tips.has(head) || !tips.has(base)) throw new Refusal(422, 'Validation Failed');
    if (repository.bare.git('rev-list', `refs/heads/${base}..refs/heads/${head}`) === '')
      throw new Refusal(422, `No commits between ${base} and ${head}`);
    if (repository.pulls.some((pull) => pull.state === 'open' && pull.head === head && pull.base === base))
      throw new Refusal(422, `A pull request already exists for ${head}.`);
    const words = { title: limited(body.title, 'title'), body: limited(body.body, 'body') };
    const pull = Object.assign(repository.addPullRequest(head, base), { author: grant.login, ...words });
    repository.bare.git('update-ref', `refs/pull/${pull.number}/head`, `refs/heads/${head}`);
    return pullJson(repository, pull);
  },
};
