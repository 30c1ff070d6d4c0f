import { readdirSync } from 'node:fs';
import { basename, extname, join, sep } from 'node:path';
import * as z from 'zod';
import { readCourse } from '../course/read-course.ts';
import { fileProblemOf, RequestError } from '../errors.ts';
import { likelyTypo } from '../wording.ts';
import type { Curriculum, QuestionSource, QuestionSummary } from './bank.ts';
import type { BankEntry } from './create-bank.ts';
import { FieldError } from './field-error.ts';
import { headerFields, ID_PATTERN } from './header.ts';
import { YamlFile } from './yaml-file.ts';

const CURRICULUM_FILE = 'curriculum.yaml';
const COURSE_FILE = 'course.yaml';
const OTHER_FOLDERS = ['docs', 'reflexes'];
const EXAM_SIZE_MINUTES = 6;

const headerSchema = z.looseObject(headerFields);
const topicSchema = z.strictObject({ title: z.string(), weight: z.number().positive() });
const competencySchema = z.strictObject({
  title: z.string(),
  topics: z.record(z.string().regex(ID_PATTERN), topicSchema),
});
const curriculumSchema = z.record(
  z.string(),
  z.strictObject({ title: z.string(), weight: z.number(), competencies: z.record(z.string(), competencySchema) }),
);

export function readCurriculum(folder: string): Curriculum {
  const curriculum: Omit<Curriculum, 'course'> = { domains: [], competencies: [], topics: [] };
  const domains = new YamlFile(join(folder, CURRICULUM_FILE)).parse(curriculumSchema);
  for (const [domain, { title, weight, competencies }] of Object.entries(domains)) {
    curriculum.domains.push({ id: domain, title, weight });
    for (const [competency, { title, topics }] of Object.entries(competencies)) {
      curriculum.competencies.push({ id: competency, title, domain });
      curriculum.topics.push(...Object.entries(topics).map(([id, topic]) => ({ id, ...topic, competency, domain })));
    }
  }
  return { ...curriculum, course: readCourse(join(folder, COURSE_FILE), curriculum.topics) };
}

function questionPaths(folder: string): string[] {
  try {
    const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
    const isHidden = (name: string): boolean => /(^|[/\\])\./.test(name);
    // In a folder of the learner's own, which has no curriculum, course.yaml is a question like any other.
    const otherData = names.includes(CURRICULUM_FILE) ? [CURRICULUM_FILE, COURSE_FILE, ...OTHER_FOLDERS] : [];
    const isOtherData = (name: string): boolean => otherData.includes(name.split(sep)[0] ?? '');
    return names
      .filter((name) => /\.ya?ml$/i.test(name) && !isOtherData(name) && !isHidden(name))
      .sort()
      .map((name) => join(folder, name));
  } catch (error) {
    throw new RequestError(`cannot read the questions in ${folder}: ${fileProblemOf(error)}`);
  }
}

function summaryOf(id: string, file: YamlFile, { topics }: Curriculum): QuestionSummary {
  const { title, kind, topic, difficulty, minutes, endless, hard } = file.parse(headerSchema);
  const place = topics.find((each) => each.id === topic);
  if (!place) {
    const meant = likelyTypo(
      topic,
      topics.map((each) => each.id),
    );
    throw new FieldError(['topic'], `${topic} is not in the curriculum${meant ? `; did you mean ${meant}?` : ''}`);
  }
  const examSize = kind === 'task' && minutes >= EXAM_SIZE_MINUTES;
  const { domain, competency } = place;
  return { id, title, kind, domain, competency, topic, difficulty, minutes, examSize, endless, hard };
}

export interface FolderOptions {
  curriculum: Curriculum;
  takenIds?: readonly string[];
  /** Throws a FieldError for what is wrong beyond the header. */
  validate?(summary: QuestionSummary, source: QuestionSource): void;
}

/** Reads every question below a folder. A broken one is skipped, with a line that names its file, line and field. */
export function readQuestionFolder(
  folder: string,
  { curriculum, takenIds, validate }: FolderOptions,
): { entries: BankEntry[]; problems: string[] } {
  const ids = new Set(takenIds);

  function readEntry(file: YamlFile): BankEntry {
    const id = basename(file.path, extname(file.path));
    if (!ID_PATTERN.test(id)) throw new FieldError([], 'the name of the file must be like my-question.yaml');
    if (ids.has(id)) throw new FieldError([], `the id ${id} is taken; rename the file`);
    const summary = summaryOf(id, file, curriculum);
    validate?.(summary, file.data as QuestionSource);
    ids.add(id);
    return { summary, json: JSON.stringify(file.data) };
  }

  const problems: string[] = [];
  const entries = questionPaths(folder).flatMap((path) => {
    try {
      const file = new YamlFile(path);
      return [file.locating(() => readEntry(file))];
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      problems.push(error.message);
      return [];
    }
  });
  return { entries, problems };
}
