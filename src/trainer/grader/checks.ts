import * as z from 'zod';
import { PROBES } from './index.ts';
import type { Condition, Finding } from './probe.ts';

export interface Check {
  title: string;
  points: number;
  /** Makes it a guard, which earns nothing and costs this much when it is broken. */
  penalty?: number | undefined;
  condition: Condition;
}

function joined(findings: readonly Finding[], field: 'wanted' | 'found', separator: string): string {
  return [...new Set(findings.map((finding) => finding[field]))].join(separator);
}

/** A failure speaks only of the first part that failed, since the later ones often fail because of it. */
function allOf(conditions: Condition[]): Condition {
  return (scene) => {
    const findings = conditions.map((condition) => condition(scene));
    const success = { passed: true, wanted: joined(findings, 'wanted', '; '), found: joined(findings, 'found', '; ') };
    return findings.find(({ passed }) => !passed) ?? success;
  };
}

/** Of two ways the learner may have meant either. More than two are variations on the first, which stands for them. */
function anyOf(conditions: Condition[]): Condition {
  return (scene) => {
    const findings = conditions.map((condition) => condition(scene));
    const shown = findings.length > 2 ? findings.slice(0, 1) : findings;
    return (
      findings.find(({ passed }) => passed) ?? {
        passed: false,
        wanted: `${joined(shown, 'wanted', '; or ')}${shown === findings ? '' : ' (one of several accepted answers)'}`,
        found: joined(shown, 'found', '; and '),
        nearMiss: shown.find((finding) => finding.nearMiss)?.nearMiss,
      }
    );
  };
}

const conditions = z.lazy(() => z.array(conditionSchema).min(1));

const probeFields = {
  ...Object.fromEntries(PROBES.map(({ name, schema }) => [name, schema.optional()])),
  all: conditions.describe('Every one of these holds.').transform(allOf).optional(),
  any: conditions.describe('At least one of these holds.').transform(anyOf).optional(),
};

function onlyCondition(fields: Record<string, Condition | undefined>, context: z.RefinementCtx): Condition {
  const [first, ...others] = Object.values(fields);
  if (first && others.length === 0) return first;
  context.addIssue({ code: 'custom', message: 'needs exactly one probe; put several under `all` or `any`' });
  return z.NEVER;
}

export const conditionSchema: z.ZodType<Condition> = z
  .strictObject(probeFields)
  .transform(onlyCondition)
  .meta({ id: 'condition' });

export const checkSchema: z.ZodType<Check> = z
  .strictObject({
    title: z.string().min(1),
    points: z.int().positive().optional().describe('What passing earns.'),
    penalty: z.int().positive().optional().describe('For a guard, in place of points: what failing costs.'),
    ...probeFields,
  })
  .refine(({ points, penalty }) => (points === undefined) !== (penalty === undefined), 'needs points or a penalty')
  .transform(({ title, points, penalty, ...fields }, context) => ({
    title,
    points: points ?? 0,
    penalty,
    condition: onlyCondition(fields, context),
  }))
  .meta({ id: 'check' });
