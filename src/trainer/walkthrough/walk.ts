import { createScriptTerminal } from '../../shell/script-terminal.ts';
import type { EditResult, LineResult, Terminal } from '../../shell/terminal.ts';
import { pacedTerminal } from '../../world/paced-terminal.ts';
import type { Stage } from '../stage/stage.ts';
import { type Phase, StepReader, type WalkthroughStep } from './step.ts';

/** A step as it went in one seed's world. */
export interface WalkedStep {
  phase: Phase;
  prompt: string;
  command: string;
  note: string;
  output: string;
  /** What the telling line has, and the line itself. */
  tells?: string;
  tellingLine?: string;
  edit?: { path: string; before: string; after: string };
}

export interface Walk {
  steps: WalkedStep[];
  /** Where it did not go as written. */
  problems: string[];
}

interface RunningStep {
  step: WalkthroughStep;
  walked: WalkedStep;
  lines: string[];
  misfit?: string;
}

function problemsOf({ step, walked, misfit }: RunningStep, missing: readonly string[], hasFailed: boolean): string[] {
  const isUnseen = step.tells !== undefined && walked.tellingLine === undefined;
  const problems = [
    misfit && `cannot make its edit: ${misfit}`,
    !misfit && step.edits.length > 0 && !walked.edit && 'opens no editor',
    isUnseen && `prints no line with \`${walked.tells}\``,
    hasFailed && step.tells === undefined && 'fails',
    ...missing.map((name) => `prints nothing to keep as <${name}>`),
  ];
  return problems.filter((problem) => typeof problem === 'string');
}

/** Types a question's walkthrough into its fresh world. */
export async function walkThrough({ world, question, noteFault }: Stage): Promise<Walk> {
  const walk: Walk = { steps: [], problems: [] };
  const reader = new StepReader();
  let running: RunningStep | undefined;
  // A script's terminal ends a watch as a person would, and prints what a pager would show.
  const script = createScriptTerminal('', (text) => {
    if (running) running.walked.output += text;
  });

  function endStep(ended: RunningStep, status: number): void {
    const { step, walked } = ended;
    const { tellingLine, missing } = reader.read(step, walked.output);
    Object.assign(walked, { tellingLine, note: reader.fill(step.note) });
    const problems = problemsOf(ended, missing, status !== 0 && walked.command !== 'exit');
    walk.problems.push(...problems.map((problem) => `step ${walk.steps.length} (${walked.command}) ${problem}`));
  }

  function beginStep(prompt: string): RunningStep | undefined {
    const step = question.walkthrough[walk.steps.length];
    if (!step) return undefined;
    const command = reader.fill(step.command);
    const tells = step.tells && reader.fill(step.tells);
    const walked = { phase: step.phase, prompt, command, note: step.note, output: '', tells };
    walk.steps.push(walked);
    return { step, walked, lines: command.split('\n') };
  }

  const terminal: Terminal = {
    ...script,
    async readLine(request): Promise<LineResult> {
      await script.readLine(request);
      if (request.purpose === 'command' && !running?.lines.length) {
        if (running) endStep(running, request.lastStatus ?? 0);
        running = beginStep(request.prompt);
      }
      const text = running?.lines.shift();
      return text === undefined ? { kind: 'end' } : { kind: 'line', text };
    },
    async edit({ path, content }): Promise<EditResult> {
      // An editor that opens again shows why the change was refused, and is left as it is.
      if (!running || running.walked.edit) return { kind: 'unchanged' };
      const edit = reader.edit(running.step, content);
      if ('misfit' in edit || edit.after === content) {
        running.misfit = 'misfit' in edit ? edit.misfit : 'it changes nothing';
        return { kind: 'unchanged' };
      }
      running.walked.edit = { path, before: content, after: edit.after };
      return { kind: 'saved', content: edit.after };
    },
  };
  await world
    .openShell({ terminal: pacedTerminal(terminal, world), host: question.host, onFault: noteFault })
    .interact();
  await world.settle();
  if (running) walk.problems.push(`step ${walk.steps.length} (${running.walked.command}) ends the shell`);
  return walk;
}
