import type { LiveAttempt, TaskState } from '../../../trainer/attempt/live-attempt.ts';
import { letterOf } from '../../../trainer/grader/choice.ts';
import type { Binding } from '../../input/bindings.ts';
import { Selection } from '../../lists/selection.ts';
import { inline } from '../../text/markdown.ts';
import { hang } from '../../text/rows.ts';
import { accent, bold, dim } from '../../text/style.ts';

/** The options of a concept question. Their letters can also be typed at the prompt. */
export class Choice {
  private readonly selections = new Map<number, Selection>();

  constructor(private readonly attempt: LiveAttempt) {}

  bindings(): Binding[] {
    if (!this.question()) return [];
    const moves = this.selection()
      .bindings()
      .filter(({ keys }) => keys.includes('up') || keys.includes('down'));
    return [...moves, { keys: [' ', 'enter'], does: 'choose', run: () => this.choose() }];
  }

  rows(width: number): string[] {
    const { options = [], chosen = [], multiple = false } = this.question() ?? {};
    const [off, on] = multiple ? ['[ ]', '[x]'] : ['( )', '(•)'];
    const rows = options.flatMap((option, index) => {
      const pointer = index === this.selection().index ? bold(accent('›')) : ' ';
      const box = chosen.includes(index) ? bold(accent(on)) : dim(off);
      return hang(`${pointer} ${box} ${letterOf(index)}) `, inline(option), width);
    });
    return multiple ? [...rows, dim('  Choose all that apply.')] : rows;
  }

  private question(): TaskState['choice'] {
    const { tasks, current } = this.attempt.state();
    return tasks[current]?.choice;
  }

  private selection(): Selection {
    const { current } = this.attempt.state();
    const selection = this.selections.get(current) ?? new Selection(() => this.question()?.options.length ?? 0);
    this.selections.set(current, selection);
    return selection;
  }

  private choose(): void {
    const { chosen = [], multiple } = this.question() ?? {};
    const { index } = this.selection();
    const toggled = chosen.includes(index) ? chosen.filter((each) => each !== index) : [...chosen, index];
    this.attempt.choose(multiple ? toggled.sort((a, b) => a - b) : [index]);
  }
}
