import * as z from 'zod';
import { CURRENT_RELEASE } from '../../releases/index.ts';
import { sandboxQuestion } from '../attempt/free-shells.ts';
import { parseFields } from '../bank/field-error.ts';
import type { Question } from '../bank/question.ts';
import { variantOf } from '../bank/variants.ts';
import { worldFields } from '../bank/world-fields.ts';
import { conditionSchema } from '../grader/checks.ts';
import { answerSchema, judgeAnswer } from '../grader/files/answer-file.ts';
import { oneOrMore } from '../grader/probe.ts';
import type { Scene } from '../grader/scene.ts';
import type { Prompt } from './reflexes.data.ts';
import { reflexTopicNamed } from './topics.ts';

/** The time to read a prompt, and the pace of someone who types 40 words a minute. */
const READING_SECONDS = 6;
const KEYS_PER_SECOND = 3.3;

const oneLine = z.string().regex(/^.+$/, 'must be one line');

const promptSchema = z
  .strictObject({
    task: oneLine,
    host: worldFields.host,
    addons: worldFields.addons,
    cluster: worldFields.cluster,
    setup: z.string().optional(),
    check: conditionSchema.optional(),
    prints: answerSchema.optional(),
    /** Words of the command, where its output could be right by chance, as `yes` could. */
    mentions: oneOrMore(z.string()).default([]),
    solution: oneLine,
    wrong: oneLine.optional(),
  })
  .refine(({ check, prints }) => !check !== !prints, 'needs either `check` or `prints`');

export interface EndedCommand {
  text: string;
  stdout: string;
}

/** A prompt at one seed. */
export interface Reflex {
  id: string;
  /** Its text, its world and its shortest command. It has no checks, and so no points. */
  question: Question;
  /** Any longer is slow. */
  fairSeconds: number;
  /** A near miss, which must not meet it. */
  wrong: string | undefined;
  /** What is still lacking, or undefined once it is met. */
  lack(scene: Scene, last: EndedCommand): string | undefined;
}

/** Throws a FieldError. */
export function reflexAt({ id, topic, source }: Prompt, seed: number): Reflex {
  const fields = parseFields(promptSchema, variantOf(id, source, seed, CURRENT_RELEASE).common);
  const { task: text, host, addons, cluster, setup, check, prints, mentions, solution, wrong } = fields;
  const blank = sandboxQuestion();
  const summary = { ...blank.summary, id, title: reflexTopicNamed(topic).title };
  return {
    id,
    question: { ...blank, summary, seed, text, host, addons, cluster, setups: setup ? [setup] : [], solution },
    fairSeconds: READING_SECONDS + solution.length / KEYS_PER_SECOND,
    wrong,
    lack(scene, last): string | undefined {
      const unnamed = mentions.find((word) => !last.text.includes(word));
      if (unnamed) return `the command does not name ${unnamed}`;
      const finding = prints ? judgeAnswer(last.stdout, prints, scene) : check?.(scene);
      if (finding?.passed) return undefined;
      return `${prints ? 'the output is wrong: ' : ''}${finding?.found}`;
    },
  };
}
