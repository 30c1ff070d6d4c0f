// The Pod security level that the labels of a namespace ask for.
import type { Namespace, PodSpec } from '../../../api/generated/types.ts';
import type { FieldPath } from '../../validation/field-path.ts';
import { BASELINE } from './baseline.ts';
import type { Check, Violation } from './check.ts';
import { RESTRICTED } from './restricted.ts';

export interface Policy {
  /** Higher is stricter; 0 allows everything. */
  strictness: number;
  /** Such as `restricted:latest`. */
  name: string;
}

const PREFIX = 'pod-security.kubernetes.io/';
const MODES = ['enforce', 'audit', 'warn'];
export const LEVELS = ['privileged', 'baseline', 'restricted'];
const CHECKS: Check[][] = [[], Object.values(BASELINE), RESTRICTED];

export function policyOf(namespace: Namespace | undefined, mode: 'enforce' | 'warn'): Policy {
  const labels = namespace?.metadata.labels ?? {};
  const level = labels[PREFIX + mode];
  if (level === undefined && mode === 'warn') return policyOf(namespace, 'enforce');
  const version = labels[`${PREFIX}${mode}-version`] ?? 'latest';
  return { strictness: Math.max(LEVELS.indexOf(level ?? ''), 0), name: `${level}:${version}` };
}

export function violationsOf(spec: PodSpec, { strictness }: Policy): Violation[] {
  return CHECKS[strictness]?.flatMap((check) => check(spec) ?? []) ?? [];
}

export function validatePolicyLabels({ metadata: { labels = {} } }: Namespace, at: FieldPath): void {
  for (const mode of MODES) {
    const [levelKey, versionKey] = [PREFIX + mode, `${PREFIX}${mode}-version`];
    const { [levelKey]: level = 'privileged', [versionKey]: version = 'latest' } = labels;
    if (!LEVELS.includes(level)) at.item(levelKey).invalid(level, `must be one of ${LEVELS.join(', ')}`);
    if (!/^(latest|v1\.(0|[1-9]\d*))$/.test(version))
      at.item(versionKey).invalid(version, 'must be "latest" or "v1.x"');
  }
}
