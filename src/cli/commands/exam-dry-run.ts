import { formatTable } from '../../base/table.ts';
import { draw } from '../../trainer/attempt/draw.ts';
import { examHostsFor } from '../../trainer/attempt/exam-hosts.ts';
import { questionAt } from '../../trainer/bank/question.ts';
import { pointsOf } from '../../trainer/grader/grade.ts';
import { type BankOptions, openBankAloud } from '../installation.ts';
import { openStoredHistory } from '../open-trainer.ts';
import { print, printJson } from '../output.ts';
import { platform } from '../platform.ts';

interface DryRunOptions extends BankOptions {
  seed?: number;
  hard?: boolean;
  json?: boolean;
}

export async function runExamDryRun(options: DryRunOptions): Promise<void> {
  const bank = await openBankAloud(options);
  const { seed = platform.pickSeed(), hard } = options;
  const past = options.seed === undefined ? openStoredHistory().finished() : [];
  const { questions } = draw({ mode: 'exam', hard }, { bank, seed, past });
  const hosts = examHostsFor(seed, questions.length);
  const tasks = questions.map(({ id }, index) => {
    const { checks, summary } = questionAt(bank, id, seed);
    return { id, seed, host: hosts[index], points: pointsOf(checks), minutes: summary.minutes };
  });
  const rows = tasks.map((task) => Object.values(task).map(String));
  if (options.json) printJson(tasks);
  else print(formatTable([['ID', 'SEED', 'HOST', 'POINTS', 'MINUTES'], ...rows]));
}
