import type { Downloader } from '../../shell/downloads.ts';
import { parseChoice } from '../grader/choice.ts';
import type { TaskResult } from '../history/records.ts';
import type { Stage } from './stage.ts';
import { type ScriptRun, typeScript } from './typed-script.ts';

/** Types an answer into the learner's shell, and grades what it leaves. For a concept question it is the letters. */
export async function answerOn(
  stage: Stage,
  script: string,
  download?: Downloader,
): Promise<ScriptRun & { result: TaskResult }> {
  const { world, question, options, noteFault } = stage;
  if (options) return { result: stage.grade(parseChoice(script, options.length)), output: '', commands: [] };
  const run = await typeScript(world, script, { host: question.host, onFault: noteFault, download });
  await stage.allowGrace();
  return { ...run, result: stage.grade() };
}
