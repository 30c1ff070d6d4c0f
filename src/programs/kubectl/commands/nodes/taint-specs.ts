// The operands of `taint`: `key=value:Effect` adds, and `key:Effect-` or `key-` removes.
import { labelValueProblems, qualifiedNameProblems } from '../../../../base/names.ts';
import type { Taint } from '../../../../kube/api/generated/types.ts';
import { isSameTaint } from '../../../../kube/api/taints.ts';
import { KubectlError } from '../../errors.ts';

const EFFECTS = ['NoSchedule', 'PreferNoSchedule', 'NoExecute'] as const;

/** Without an effect, it stands for the key with any. */
export type TaintPattern = Pick<Taint, 'key'> & Partial<Taint>;

export interface TaintChanges {
  add: Taint[];
  remove: TaintPattern[];
}

function parseTaint(spec: string): TaintPattern {
  const invalid = (problems: readonly string[] = []): KubectlError =>
    new KubectlError(`invalid taint spec: ${spec}${problems.length > 0 ? `, ${problems.join('; ')}` : ''}`);
  const [pair = '', effectName, ...moreEffects] = spec.split(':');
  if (moreEffects.length > 0) throw invalid();
  const effect = EFFECTS.find((each) => each === effectName);
  if (effectName !== undefined && !effect)
    throw new KubectlError(`invalid taint effect: ${effectName}, unsupported taint effect`);
  const [key = '', value = '', ...moreValues] = effect ? pair.split('=') : [pair];
  if (moreValues.length > 0) throw invalid();
  for (const problems of [labelValueProblems(value), qualifiedNameProblems(key)]) {
    if (problems.length > 0) throw invalid(problems);
  }
  return { key, value: value || undefined, effect };
}

export function parseTaintChanges(specs: readonly string[]): TaintChanges {
  const changes: TaintChanges = { add: [], remove: [] };
  for (const spec of specs) {
    const isRemoval = spec.endsWith('-');
    const { key, value, effect } = parseTaint(isRemoval ? spec.slice(0, -1) : spec);
    if (isRemoval) {
      changes.remove.push({ key, effect });
      continue;
    }
    if (!effect) throw new KubectlError(`invalid taint spec: ${spec}`);
    if (changes.add.some((earlier) => isSameTaint(earlier, { key, effect }))) {
      throw new KubectlError(`duplicated taints with the same key and effect: {${key} ${value ?? ''} ${effect} <nil>}`);
    }
    changes.add.push({ key, value, effect });
  }
  return changes;
}

export function matchesPattern({ key, effect }: TaintPattern, taint: Taint): boolean {
  return key === taint.key && (!effect || effect === taint.effect);
}
