import { formatTable } from '../../base/table.ts';
import { learnerProgress } from '../../trainer/course/learner.ts';
import { topicsOf } from '../../trainer/course/outline.ts';
import { MARKS, placeOf, tallyOf } from '../../trainer/course/wording.ts';
import { type BankOptions, openBankAloud } from '../installation.ts';
import { openStoredHistory } from '../open-trainer.ts';
import { print, printJson, warn } from '../output.ts';

export async function runCourse(options: BankOptions & { json?: boolean }): Promise<void> {
  const bank = await openBankAloud(options);
  if (options.json) {
    printJson(bank.curriculum.course.units.map((unit) => ({ id: unit.id, title: unit.title, topics: topicsOf(unit) })));
    return;
  }
  const history = openStoredHistory();
  const progress = learnerProgress({ bank, history });
  for (const problem of history.problems()) warn(problem);
  const { units, next } = progress;
  const rows = units.flatMap(({ id, title, steps }, index) => {
    const heading = [`${index + 1}.`.padStart(3), title, tallyOf(steps)];
    if (id !== next?.unit) return [heading];
    const lines = steps.map((step) => ['', `${step === next ? '▸' : MARKS[step.state]} ${step.title}`, '']);
    return [heading, ...lines];
  });
  const advice = next ? 'Run cka-trainer and choose Continue.' : 'Run cka-trainer exam for a mock exam.';
  print(`${formatTable(rows).replace(/ +$/gm, '')}\n${placeOf(progress)}. ${advice}\n`);
}
