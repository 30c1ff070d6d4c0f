import { needsLiveMap, stepsOf } from '../../coach/pages/steps.ts';
import { RequestError } from '../../errors.ts';
import type { Word, WordContext } from './word.ts';

async function begin({ bank, view, demonstration }: WordContext, topic: string): Promise<void> {
  const primer = (await import('../../coach/pages/primers.ts')).primerText(bank, topic);
  const steps = stepsOf(primer);
  if (steps.length === 0)
    throw new RequestError(`There are no commands to show for ${topic}; \`learn\` lists the topics.`);
  Object.assign(demonstration, { steps, taken: 0 });
  if (needsLiveMap(primer)) view.isMapOpen = true;
}

export const demo: Word = {
  name: 'demo',
  operands: '[TOPIC]',
  summary: "type a primer's commands for you, a step at a time",
  modes: ['sandbox'],
  async run(context, args): Promise<void> {
    if (args.length > 0) await begin(context, args.join('-'));
    const running = context.demonstration;
    const step = running.steps[running.taken];
    if (!step) throw new RequestError('Name a topic to start with, as in `demo taints`.');
    const { length } = running.steps;
    const outlook = ++running.taken < length ? '`demo` takes the next' : 'the last';
    context.say(`Step ${running.taken} of ${length} (${outlook}). ${step.narration}`);
    context.type(step.commands);
  },
};
