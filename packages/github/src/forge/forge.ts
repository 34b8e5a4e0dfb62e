import type { Decision } from '@ironworks/core/history/decisions.js';
import type { Client } from '../client.js';
import type { Disclosure } from '../disclosure.js';
import type { Target } from '../target.js';
import type { ForgeSettings } from './settings.js';

/** What every step of one forge job shares. */
export interface Forge {
  settings: ForgeSettings;
  client: Client;
  disclosure: Disclosure;
  target: Target;
  /** What people decided by closing issues. */
  closures: Decision[];
}
