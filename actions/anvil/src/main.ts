import { runAction } from '@ironworks/github/action/run-action.js';
import { reviewerInputs, reviewPush } from '@ironworks/github/reviewer/review-job.js';

await runAction(() => reviewPush(reviewerInputs('anvil')));
