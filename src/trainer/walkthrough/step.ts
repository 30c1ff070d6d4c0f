import * as z from 'zod';
import { oneOrMore, scalarText } from '../grader/probe.ts';
import { applyEdits, EditMisfit, editSchema, type LineEdit } from './line-edits.ts';

export const PHASES = ['look', 'fix', 'verify'] as const;
export type Phase = (typeof PHASES)[number];

/** In a question's walkthrough, the place of its cause's steps. */
const CAUSE = 'cause';

export interface WalkthroughStep {
  phase: Phase;
  /** `<name>` stands for what an earlier step kept. */
  command: string;
  note: string;
  /** Text in the line of output that tells. */
  tells?: string | undefined;
  /** Regular expressions, for what a person would copy from the output. */
  keeps: Readonly<Record<string, string>>;
  /** What is done in the editor that the command opens. */
  edits: readonly LineEdit[];
}

const command = z.string().trim().min(1).optional();

function isRegex(source: string): boolean {
  try {
    return Boolean(new RegExp(source));
  } catch {
    return false;
  }
}

const stepSchema = z
  .strictObject({
    look: command.describe('A command that finds something out.'),
    fix: command.describe('A command that does the work.'),
    verify: command.describe('A command that shows the work to be right.'),
    note: z.string().trim().min(1).describe('Why this step, or what its telling line means.'),
    tells: scalarText.optional().describe('Text in the line of output that tells.'),
    keeps: z
      .record(z.string(), z.string().refine(isRegex, 'is not a regular expression'))
      .default({})
      .describe('For each name, a regular expression whose match in the output is <name> from then on.'),
    edit: oneOrMore(editSchema).optional().describe('What is done in the editor that the command opens.'),
  })
  .refine((step) => PHASES.filter((phase) => step[phase]).length === 1, 'needs just one of look, fix and verify')
  .transform(({ note, tells, keeps, edit = [], ...commands }): WalkthroughStep => {
    const phase = PHASES.find((each) => commands[each]) ?? 'look';
    return { phase, command: commands[phase] ?? '', note, tells, keeps, edits: edit };
  });

const placeOfCause = z.strictObject({ steps: z.literal(CAUSE) });

export const causeWalkthroughSchema = z.array(stepSchema).default([]).describe('The steps for this cause.');
export const walkthroughSchema = z
  .array(z.union([stepSchema, placeOfCause]))
  .default([])
  .describe("The way that a good candidate works. `steps: cause` is the place of the cause's steps.");

/** A cause's steps come last, unless the question gives them a place. */
export function joinSteps(
  common: z.infer<typeof walkthroughSchema>,
  ofCause: readonly WalkthroughStep[],
): WalkthroughStep[] {
  const hasPlace = common.some((step) => 'steps' in step);
  return [...common.flatMap((step) => ('steps' in step ? ofCause : step)), ...(hasPlace ? [] : ofCause)];
}

/** Holds what the steps so far have kept, and reads each step's output. */
export class StepReader {
  readonly #kept = new Map<string, string>();

  fill(text: string): string {
    return text.replace(/<(\w+)>/g, (placeholder, name: string) => this.#kept.get(name) ?? placeholder);
  }

  /** What a step's edits make of the text in an editor, or why they do not fit it. */
  edit({ edits }: WalkthroughStep, content: string): { after: string } | { misfit: string } {
    try {
      return { after: this.fill(applyEdits(content, edits)) };
    } catch (error) {
      if (!(error instanceof EditMisfit)) throw error;
      return { misfit: error.message };
    }
  }

  /** Gives the telling line, and the names for which nothing was found. The telling line is searched first. */
  read({ tells, keeps }: WalkthroughStep, output: string): { tellingLine?: string; missing: string[] } {
    const tellingLine = tells === undefined ? undefined : lineThatTells(output, this.fill(tells));
    const missing: string[] = [];
    for (const [name, source] of Object.entries(keeps)) {
      const pattern = new RegExp(source, 'm');
      const match = pattern.exec(tellingLine ?? '') ?? pattern.exec(output);
      if (match) this.#kept.set(name, match[1] ?? match[0]);
      else missing.push(name);
    }
    return { tellingLine, missing };
  }
}

/** The first line that has the text. The width of a table's gaps does not count, and ` ... ` stands for any text. */
export function lineThatTells(output: string, tells: string): string | undefined {
  const squeeze = (text: string): string => text.replace(/\s+/g, ' ');
  const parts = squeeze(tells).split(' ... ');
  return output.split('\n').find((line) => {
    const text = squeeze(line);
    let position = 0;
    return parts.every((part) => {
      const found = text.indexOf(part, position);
      position = found + part.length;
      return found >= 0;
    });
  });
}
