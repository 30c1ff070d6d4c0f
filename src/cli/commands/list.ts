import { formatTable } from '../../base/table.ts';
import { type BankOptions, openBankAloud } from '../installation.ts';
import { print, printJson } from '../output.ts';

export async function runList(options: BankOptions & { json?: boolean }): Promise<void> {
  const { questions } = await openBankAloud(options);
  if (options.json) {
    printJson(
      questions.map(({ id, title, domain, topic, competency, kind }) => ({
        id,
        title,
        domain,
        topic,
        competency,
        kind,
      })),
    );
    return;
  }
  const rows = questions.map(({ id, domain, topic, kind, minutes, title }) => [
    id,
    domain,
    topic,
    kind,
    `${minutes}`,
    title,
  ]);
  print(formatTable([['ID', 'DOMAIN', 'TOPIC', 'KIND', 'MINUTES', 'TITLE'], ...rows]));
}
