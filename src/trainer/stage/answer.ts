import { parseChoice } from '../grader/choice.ts';
import type { TaskResult } from '../history/records.ts';
import type { Stage } from './stage.ts';
import { typeScript } from './typed-script.ts';

/** Types an answer into the learner's shell, and grades what it leaves. For a concept question it is the letters. */
export async function answerOn(stage: Stage, script: string): Promise<{ result: TaskResult; output: string }> {
  const { world, question, options, noteFault } = stage;
  if (options) return { result: stage.grade(parseChoice(script, options.length)), output: '' };
  const { output } = await typeScript(world, script, { host: question.host, onFault: noteFault });
  await stage.allowGrace();
  return { result: stage.grade(), output };
}
