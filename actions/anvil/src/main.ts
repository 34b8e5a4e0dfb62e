import { runAction } from '@ironworks/github/action/run-action.js';
import { reviewPush } from '@ironworks/github/reviewer/review-job.js';
import { reviewerInputs } from '@ironworks/github/reviewer/settings.js';

await runAction(() => reviewPush(reviewerInputs('anvil')));
