import type { Bank } from '../../bank/bank.ts';
import { formatIndex, noSuchPage, type Page, pageOf } from './page.ts';
import readPages from './pages.data.ts';

export const primers: ReadonlyMap<string, string> = new Map(readPages().primers);

/** In the curriculum's order; with a name, only those of that competency or domain. */
export function listPrimers({ curriculum }: Bank, within?: string): Page[] {
  return curriculum.topics
    .filter(({ competency, domain }) => within === undefined || within === competency || within === domain)
    .flatMap(({ id }) => {
      const markdown = primers.get(id);
      return markdown === undefined ? [] : [pageOf(id, markdown)];
    });
}

function indexOf(bank: Bank, groups: readonly { id: string; title: string }[]): string {
  const sections = groups
    .map(({ id, title }) => ({ title, pages: listPrimers(bank, id) }))
    .filter(({ pages }) => pages.length > 0)
    .map(({ title, pages }) => `## ${title}\n\n${formatIndex(pages)}`);
  return ['# Primers\n\n`learn TOPIC` shows one.\n', ...sections].join('\n');
}

/** As Markdown: the primer of a topic or of a question's topic, or else the list for a competency, a domain or all. */
export function primerText(bank: Bank, name?: string): string {
  const { curriculum, questions } = bank;
  if (name === undefined) return indexOf(bank, curriculum.domains);
  const primer = primers.get(name) ?? primers.get(questions.find(({ id }) => id === name)?.topic ?? '');
  if (primer !== undefined) return primer;
  const group = [...curriculum.competencies, ...curriculum.domains].find(({ id }) => id === name);
  if (!group) throw noSuchPage('learn', name, listPrimers(bank));
  return indexOf(bank, [group]);
}
