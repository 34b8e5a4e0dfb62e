import { runAction } from '@ironworks/github/action/run-action.js';
import { forgeInputs } from '@ironworks/github/forge/forge.js';
import { forgePush } from '@ironworks/github/forge/forge-job.js';

await runAction(() => forgePush(forgeInputs()));
