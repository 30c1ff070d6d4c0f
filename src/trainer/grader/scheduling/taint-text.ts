import * as z from 'zod';
import type { Taint } from '../../../kube/api/generated/types.ts';

const TAINT_TEXT = /^([^=:\s]*)(?:=([^=:\s]*))?(?::(NoSchedule|PreferNoSchedule|NoExecute))?$/;

/** Some of a taint's parts, standing for every taint that has them: `env`, `env:NoExecute`, `:NoExecute`. */
export interface TaintPattern {
  /** As a message names it. */
  text: string;
  key?: string | undefined;
  value?: string | undefined;
  effect?: string | undefined;
}

export const taintPatternSchema = z
  .string()
  .min(1)
  .regex(TAINT_TEXT, 'must be KEY=VALUE:EFFECT, or some of those parts')
  .transform((text): TaintPattern => {
    const [, key, value, effect] = TAINT_TEXT.exec(text) ?? [];
    return { text: key ? text : `any ${effect} taint`, key: key || undefined, value, effect };
  });

export const taintSchema = taintPatternSchema
  .refine(({ key, effect }) => key && effect, 'must be KEY=VALUE:EFFECT or KEY:EFFECT')
  .transform(({ key = '', value, effect = '' }): Taint => ({ key, value, effect }));

export function fitsPattern(taint: Taint, { key, value, effect }: TaintPattern): boolean {
  const found = taint.value ?? '';
  return (key ?? taint.key) === taint.key && (value ?? found) === found && (effect ?? taint.effect) === taint.effect;
}
