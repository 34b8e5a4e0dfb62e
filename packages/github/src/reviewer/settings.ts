import type { AgentSettings } from '@ironworks/core/agents/agent.js';
import { MODES, type Reviewer } from '@ironworks/core/model/mode.js';
import { VENDORS } from '@ironworks/core/problems/agent-calls.js';
import { agentInputs } from '../action/agent-inputs.js';
import { choiceInput, textInput } from '../action/inputs.js';
import { type WriterSettings, writerInputs } from '../action/settings.js';
import type { PlanSettings } from '../assignment.js';

export interface ReviewerSettings extends WriterSettings, Pick<PlanSettings, 'mode'> {
  reviewer: Reviewer;
  agent: AgentSettings | null;
  testResults: string | undefined;
}

export function reviewerInputs(reviewer: Reviewer): ReviewerSettings {
  return {
    ...writerInputs(),
    reviewer,
    agent: agentInputs(VENDORS[reviewer]),
    mode: choiceInput('mode', MODES),
    testResults: textInput('test-results'),
  };
}
