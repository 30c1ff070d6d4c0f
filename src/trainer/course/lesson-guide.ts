import { messageOf } from '../../base/text.ts';
import { needsLiveMap } from '../coach/pages/steps.ts';
import type { CommandEntry, TranscriptEntry } from '../history/records.ts';
import { isForReading, type LessonStep, lessonStepsOf } from './lesson-steps.ts';
import type { LessonOutline } from './outline.ts';
import { isMeantToFail, isSameCommand } from './same-command.ts';

export interface LessonState {
  id: string;
  /** From 1. */
  step: number;
  steps: number;
  /** The learner went past the last step, as opposed to leaving on the way. */
  isOver: boolean;
}

const TO_THE_TASKS =
  '**Press Enter to try it yourself.** In a task, `check` grades your work, `hint` helps, and `learn` shows this lesson again.';
const WENT_WRONG =
  'That is the command, but it failed; something earlier may be in its way. Try again, go on with `next`, or start over with `reset`.';

function codeBlockOf(command: string): string {
  return `\`\`\`sh\n${command}\n\`\`\``;
}

function reminderOf(command: string): string {
  if (isForReading(command)) return 'The lesson waits for its command: `task` shows it again, and Enter runs it.';
  return `The lesson waits for this; \`demo\` types it, and \`next\` skips it:\n${codeBlockOf(command)}`;
}

/** Takes a learner through a primer: it shows a step, and goes on once they have typed that step's command. */
export class LessonGuide {
  readonly lesson: LessonOutline;
  readonly #steps: LessonStep[];
  readonly #onLastStep: () => void;
  readonly #followed = new Set<TranscriptEntry>();
  #index = 0;
  #isShown = false;
  #isOver = false;
  readonly needsMap: boolean;

  constructor(lesson: LessonOutline, primer: string, onLastStep: () => void) {
    this.lesson = lesson;
    this.#steps = lessonStepsOf(primer);
    this.#onLastStep = onLastStep;
    this.needsMap = needsLiveMap(primer);
  }

  get step(): LessonStep {
    return this.#steps[this.#index] ?? { text: '' };
  }

  state(): LessonState {
    return { id: this.lesson.id, step: this.#index + 1, steps: this.#steps.length, isOver: this.#isOver };
  }

  /** The trainer word that Enter alone stands for, in a step that has nothing to type. */
  get wordOfEnter(): 'next' | 'demo' | undefined {
    const { command } = this.step;
    if (command === undefined) return 'next';
    return isForReading(command) ? 'demo' : undefined;
  }

  advance(): void {
    if (this.#isAtLastStep) this.#isOver = true;
    else this.#goTo(this.#index + 1);
  }

  repeat(): void {
    this.#isShown = false;
  }

  /** Call at each prompt. Gives what to show above it, as Markdown. */
  follow(transcript: readonly TranscriptEntry[]): string[] {
    const remarks = transcript.flatMap((entry) => this.#takeIn(entry) ?? []);
    if (this.#isShown) return remarks;
    this.#isShown = true;
    const page = [this.step.text, this.#instruction()].filter(Boolean).join('\n\n');
    return this.#isAtLastStep ? [page, ...this.#reportLastStep()] : [page];
  }

  get #isAtLastStep(): boolean {
    return this.#index === this.#steps.length - 1;
  }

  #goTo(index: number): void {
    this.#index = index;
    this.#isShown = false;
  }

  #takeIn(entry: TranscriptEntry): string | undefined {
    const isRunning = entry.kind === 'command' && !entry.trainerWord && entry.status === undefined;
    if (isRunning || this.#followed.has(entry)) return undefined;
    this.#followed.add(entry);
    if (entry.kind === 'reset') this.#goTo(0);
    return entry.kind === 'command' ? this.#judge(entry) : undefined;
  }

  #judge({ text, status, trainerWord }: CommandEntry): string | undefined {
    const { command } = this.step;
    if (command === undefined) return undefined;
    if (!isSameCommand(text, command)) return trainerWord ? undefined : reminderOf(command);
    // The status of `exit` is that of whatever came before it.
    if (status && !isMeantToFail(command) && command !== 'exit') return WENT_WRONG;
    this.advance();
    return undefined;
  }

  #instruction(): string {
    const { command } = this.step;
    if (command === undefined) {
      return this.#isAtLastStep && this.lesson.tasks.length > 0 ? TO_THE_TASKS : '**Press Enter to go on.**';
    }
    const block = codeBlockOf(command);
    return isForReading(command) ? `${block}\n**Read it, and press Enter to run it.**` : `**Type:**\n${block}`;
  }

  #reportLastStep(): string[] {
    try {
      this.#onLastStep();
      return [];
    } catch (error) {
      return [`This lesson is not marked as done: ${messageOf(error)}.`];
    }
  }
}
