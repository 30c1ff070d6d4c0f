import type { Word } from './word.ts';

export const typeStep: Word = {
  name: 'demo',
  summary: "type this step's command for you",
  modes: ['lesson'],
  run({ guide, type, say }): void {
    const command = guide?.step.command;
    if (command === undefined) say('This step has no command. Press Enter to go on.');
    else type(command);
  },
};

export const nextStep: Word = {
  name: 'next',
  summary: 'go to the next step, without its command',
  modes: ['lesson'],
  run({ guide, leave }): void {
    guide?.advance();
    if (guide?.state().isOver) leave();
  },
};

export const repeatStep: Word = {
  name: 'task',
  summary: 'show this step again',
  modes: ['lesson'],
  run: ({ guide }) => guide?.repeat(),
};
