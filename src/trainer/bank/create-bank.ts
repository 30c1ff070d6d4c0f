import { compareText } from '../../base/text.ts';
import { RequestError } from '../errors.ts';
import { likelyTypo } from '../wording.ts';
import type { Bank, Curriculum, QuestionSource, QuestionSummary } from './bank.ts';

export interface BankEntry {
  summary: QuestionSummary;
  /** The source, kept as text so that only the questions in use are parsed. */
  json: string;
}

/** What the build makes of questions/, so that start-up parses no YAML. */
export interface CompiledBank {
  curriculum: Curriculum;
  entries: BankEntry[];
}

export function createBank({ curriculum, entries }: CompiledBank, problems: readonly string[] = []): Bank {
  const places = new Map(curriculum.topics.map(({ id }, index) => [id, index]));
  const placeOf = ({ topic }: QuestionSummary): number => places.get(topic) ?? 0;
  const sources = new Map(entries.map(({ summary, json }) => [summary.id, json]));
  const questions = entries
    .map(({ summary }) => summary)
    .sort(
      (a, b) =>
        placeOf(a) - placeOf(b) || a.difficulty - b.difficulty || a.minutes - b.minutes || compareText(a.id, b.id),
    );
  return { curriculum, questions, problems, source: (id): QuestionSource => JSON.parse(sources.get(id) ?? '{}') };
}

function unknown(what: string, name: string, known: readonly { id: string }[]): RequestError {
  const ids = known.map(({ id }) => id);
  const meant = likelyTypo(name, ids) ?? ids.find((id) => id.includes(name));
  return new RequestError(`there is no ${what} "${name}"; ${meant ? `did you mean ${meant}?` : '`list` shows them'}`);
}

export function findQuestion({ questions }: Bank, id: string): QuestionSummary {
  const question = questions.find((each) => each.id === id);
  if (!question) throw unknown('question', id, questions);
  return question;
}

export interface Selection {
  title: string;
  questions: QuestionSummary[];
}

/** The questions that a name stands for: that of a question, a topic, a competency or a domain. */
export function select({ curriculum, questions }: Bank, name: string): Selection {
  const named = [...questions, ...curriculum.topics, ...curriculum.competencies, ...curriculum.domains];
  const title = named.find(({ id }) => id === name)?.title;
  if (title === undefined) throw unknown('topic or question', name, named);
  const alone = questions.filter(({ id }) => id === name);
  const within = questions.filter(({ topic, competency, domain }) => [topic, competency, domain].includes(name));
  if (alone.length + within.length === 0) throw new RequestError(`there are no questions on ${name}`);
  return { title, questions: alone.length > 0 ? alone : within };
}
