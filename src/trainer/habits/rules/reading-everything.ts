import { type Call, textOf } from '../calls.ts';
import { type Finding, type Habit, timeOf } from '../habit.ts';

/** About five screens. */
const LINES = 150;
const TIMES = 2;

function filterFor(call: Call): string {
  return call.program === 'journalctl' || call.operands[0] === 'logs' ? 'tail' : 'grep -i -A3 WORD';
}

export const readingEverything: Habit = {
  id: 'reading-everything',
  title: 'Scrolling through long output',
  find({ calls }): Finding | undefined {
    const long = calls.filter(
      ({ program, sink, command }) =>
        ['kubectl', 'journalctl'].includes(program) && !sink && command.output.split('\n').length > LINES,
    );
    if (!long[0] || long.length < TIMES) return undefined;
    // The reading comes after the command, and counts in the next one.
    const after = long.flatMap(
      (call) => calls.find((later, index) => index > calls.indexOf(call) && later.command !== call.command) ?? [],
    );
    return {
      instead: `Ask for the part that you need: \`${textOf(long[0])} | ${filterFor(long[0])}\`.`,
      seconds: timeOf(after),
    };
  },
};
