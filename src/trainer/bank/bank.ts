import type { CourseOutline } from '../course/outline.ts';

export interface Domain {
  id: string;
  title: string;
  /** Its share of the exam, in percent. */
  weight: number;
}

export interface Competency {
  id: string;
  title: string;
  domain: string;
}

export interface Topic {
  id: string;
  title: string;
  competency: string;
  domain: string;
  /** How often exams draw it, against the other topics of its domain. */
  weight: number;
}

export interface Curriculum {
  domains: Domain[];
  competencies: Competency[];
  topics: Topic[];
  course: CourseOutline;
}

/** What lists and draws need to know of a question. */
export interface QuestionSummary {
  id: string;
  title: string;
  kind: 'task' | 'concept';
  domain: string;
  competency: string;
  topic: string;
  /** From 1, easy, to 3, as hard as the exam. */
  difficulty: number;
  /** The time that a prepared candidate needs. */
  minutes: number;
  examSize: boolean;
  /** Practice deals a round of its variants. */
  endless?: boolean | undefined;
  /** It is for the hard exam. */
  hard?: boolean | undefined;
  /** It comes from the learner's own folder. */
  isOwn?: boolean;
}

/** A question file's data, with its placeholders still in. */
export type QuestionSource = Record<string, unknown>;

export interface Bank {
  readonly curriculum: Curriculum;
  /** In the curriculum's order, then from easy to hard. */
  readonly questions: readonly QuestionSummary[];
  /** A line for each question file that was skipped, naming file, line and field. */
  readonly problems: readonly string[];
  source(id: string): QuestionSource;
}
