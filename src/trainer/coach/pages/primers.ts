import type { Bank } from '../../bank/bank.ts';
import { formatIndex, noSuchPage, type Page, pageOf } from './page.ts';
import readPages from './pages.data.ts';

export const primers: ReadonlyMap<string, string> = new Map(readPages().primers);

/** In the course's order; with a name, only those of that unit, competency or domain. */
export function listPrimers({ curriculum }: Bank, within?: string): Page[] {
  const isWithin = (lesson: string, unit: string): boolean => {
    const topic = curriculum.topics.find(({ id }) => id === lesson);
    return within === undefined || [unit, topic?.competency, topic?.domain].includes(within);
  };
  return curriculum.course.units
    .flatMap((unit) => unit.lessons.filter(({ id }) => isWithin(id, unit.id)))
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

/** As Markdown: the primer of a topic or of a question's topic, or else the list for a group of topics or for all. */
export function primerText(bank: Bank, name?: string): string {
  const { curriculum, questions } = bank;
  if (name === undefined) return indexOf(bank, curriculum.course.units);
  const primer = primers.get(name) ?? primers.get(questions.find(({ id }) => id === name)?.topic ?? '');
  if (primer !== undefined) return primer;
  const groups = [...curriculum.course.units, ...curriculum.competencies, ...curriculum.domains];
  const group = groups.find(({ id }) => id === name);
  if (!group) throw noSuchPage('learn', name, listPrimers(bank));
  return indexOf(bank, [group]);
}
