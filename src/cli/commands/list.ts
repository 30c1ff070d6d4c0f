import { pick } from 'es-toolkit';
import { formatTable } from '../../base/table.ts';
import { type BankOptions, openBankAloud } from '../installation.ts';
import { print, printJson } from '../output.ts';

const JSON_FIELDS = ['id', 'title', 'domain', 'topic', 'competency', 'kind'] as const;
const COLUMNS = ['id', 'domain', 'topic', 'kind', 'minutes', 'title'] as const;

export async function runList(options: BankOptions & { json?: boolean }): Promise<void> {
  const { questions } = await openBankAloud(options);
  if (options.json) return printJson(questions.map((question) => pick(question, JSON_FIELDS)));
  const rows = questions.map((question) => COLUMNS.map((column) => String(question[column])));
  print(formatTable([COLUMNS.map((column) => column.toUpperCase()), ...rows]));
}
