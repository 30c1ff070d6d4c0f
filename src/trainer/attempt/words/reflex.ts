import { verdictOf } from '../../reflex/result.ts';
import type { Word, WordContext } from './word.ts';

/** Says how the prompt went, above the next one. The clock waits while its cluster is made. */
export async function goToNextReflex(context: WordContext, isMet: boolean): Promise<void> {
  const { round, recorder, workspace, current, say, leave } = context;
  recorder.stopTimer();
  const result = round?.close(recorder.task, isMet);
  if (!result || !round?.current) return leave();
  await workspace.showTask(current + 1);
  const typed = result.typed === undefined ? [] : [`  yours:    \`\` ${result.typed.split('\n')[0]} \`\``];
  say([verdictOf(result), ...typed, `  shortest: \`${result.shortest}\``].join('\n'));
  recorder.startTimer();
}

export const skipReflex: Word = {
  name: 'next',
  summary: 'skip this prompt, and see its command',
  modes: ['reflex'],
  run: (context) => goToNextReflex(context, false),
};

export const endRound: Word = {
  name: 'finish',
  summary: 'end the round now',
  modes: ['reflex'],
  run: ({ leave }) => leave(),
};
