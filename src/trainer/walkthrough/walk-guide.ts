import type { EditEnding, EditRequest } from '../../shell/terminal.ts';
import type { CommandEntry } from '../history/records.ts';
import { printedBy } from '../review/commands.ts';
import { diffLines } from '../review/diff-lines.ts';
import { StepReader, type WalkthroughStep } from './step.ts';

/** Takes a learner through a walkthrough at their own prompt, a step at a time. */
export class WalkGuide {
  readonly #steps: readonly WalkthroughStep[];
  readonly #reader = new StepReader();
  #taken = 0;
  /** The step whose command has been typed, and has not ended. */
  #running: { step: WalkthroughStep; hasEdited: boolean } | undefined;

  constructor(steps: readonly WalkthroughStep[]) {
    this.#steps = steps;
  }

  get isRunning(): boolean {
    return this.#running !== undefined;
  }

  /** While this still waits to be typed, the step has not begun. */
  get firstLine(): string {
    return this.#reader.fill(this.#running?.step.command ?? '').split('\n')[0] ?? '';
  }

  get isOver(): boolean {
    return this.#taken === this.#steps.length;
  }

  /** What to say, and what to type. A note on a telling line waits until that is there. */
  beginStep(): { text: string; command: string } | undefined {
    const step = this.#steps[this.#taken];
    if (!step) return undefined;
    this.#running = { step, hasEdited: false };
    const note = step.tells === undefined ? ` ${this.#reader.fill(step.note)}` : '';
    const text = `Step ${++this.#taken} of ${this.#steps.length}: ${step.phase}.${note}`;
    return { text, command: this.#reader.fill(step.command) };
  }

  /** Stands in for the learner in the editor that the step has opened. */
  edit({ content }: EditRequest): { result: EditEnding; text?: string } {
    const running = this.#running;
    if (!running || running.hasEdited) return { result: { kind: 'unchanged' } };
    running.hasEdited = true;
    const edit = this.#reader.edit(running.step, content);
    if ('misfit' in edit) return { result: { kind: 'unchanged' }, text: `The edit does not fit: ${edit.misfit}.` };
    const { after } = edit;
    return { result: { kind: 'saved', content: after }, text: diffLines({ before: content, after }).join('\n') };
  }

  /** What to say once the step's command has ended. */
  endStep(command: CommandEntry | undefined): string {
    const step = this.#running?.step;
    this.#running = undefined;
    const onward = this.isOver
      ? 'That was the last step. `reset` lets you try it yourself.'
      : 'Enter takes the next step.';
    if (!step) return onward;
    const { tellingLine } = this.#reader.read(step, command ? printedBy(command) : '');
    if (step.tells === undefined) return onward;
    const line = tellingLine?.trim().replace(/\s+/g, ' ');
    const finding = line ? `The line that tells: ${line}` : `Expected a line with: ${this.#reader.fill(step.tells)}`;
    return `${finding}\n${this.#reader.fill(step.note)} ${onward}`;
  }
}
