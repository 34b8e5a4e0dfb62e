import { runAction } from '@ironworks/github/action/run-action.js';
import { forgeEvent } from '@ironworks/github/forge/dispatch.js';
import { forgeInputs } from '@ironworks/github/forge/forge.js';

await runAction(() => forgeEvent(forgeInputs()));
