import { questionAt } from '../../trainer/bank/question.ts';
import { detailOf, formatResult } from '../../trainer/grader/report.ts';
import { tipsFor } from '../../trainer/habits/tips.ts';
import { answerOn } from '../../trainer/stage/answer.ts';
import { openStage } from '../../trainer/stage/stage.ts';
import { type DownloadOptions, scriptDownloader } from '../examples/script-downloader.ts';
import { readInput } from '../input.ts';
import { type BankOptions, openBankAloud } from '../installation.ts';
import { print, printJson } from '../output.ts';

interface GradeOptions extends BankOptions, DownloadOptions {
  script: string;
  seed: number;
  json?: boolean;
}

export async function runGrade(id: string, options: GradeOptions): Promise<number> {
  const question = questionAt(await openBankAloud(options), id, options.seed);
  const script = await readInput(options.script);
  const { result, output, commands } = await answerOn(
    await openStage(question, Date.now()),
    script,
    await scriptDownloader(options),
  );
  const { score, max, fault } = result;
  const checks = result.checks.map((check) => {
    const { title, passed, points } = check;
    return { title, passed, points, detail: detailOf(check) };
  });
  const tips = tipsFor(commands, result).map(({ title, instead }) => ({ title, instead }));
  const advice = tips.map(({ title, instead }) => `Tip: ${title}. ${instead}\n`).join('');
  if (options.json) printJson({ score, max, checks, fault, tips });
  else print(`${output && `${output.trimEnd()}\n\n`}${formatResult(result)}${advice}`);
  return score === max && fault === undefined ? 0 : 1;
}
