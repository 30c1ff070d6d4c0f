import { goQuote } from '../../../../base/go-format.ts';
import type { PodSpec, SecurityContext } from '../../../api/generated/types.ts';
import { everyContainer } from '../../../api/pods.ts';

export interface Violation {
  reason: string;
  detail: string;
}

/** One control of the Pod Security Standards. */
export type Check = (spec: PodSpec) => Violation | undefined;

export const quoted = (values: readonly string[]): string => values.map(goQuote).join(', ');

export const distinct = (values: readonly (string | undefined)[]): string[] =>
  [...new Set(values.flatMap((value) => value ?? []))].sort();

export const plural = (items: readonly unknown[], one: string, many = `${one}s`): string =>
  items.length === 1 ? one : many;

/** Such as `containers "a", "b"`; empty where there is none. */
export function named(noun: string, items: readonly { name: string }[]): string {
  return items.length > 0 ? `${plural(items, noun)} ${quoted(items.map(({ name }) => name))}` : '';
}

export function containersWhere(spec: PodSpec, isBad: (context: SecurityContext) => unknown): string {
  return named(
    'container',
    everyContainer(spec).filter(({ securityContext = {} }) => isBad(securityContext)),
  );
}

/** For a setting that the Pod may make as well as its containers. */
export function settersWhere(spec: PodSpec, isBad: (context: SecurityContext) => unknown): string {
  return [isBad(spec.securityContext ?? {}) && 'pod', containersWhere(spec, isBad)].filter(Boolean).join(' and ');
}

export function contextsOf(spec: PodSpec): SecurityContext[] {
  return [spec, ...everyContainer(spec)].map(({ securityContext = {} }) => securityContext);
}

/** Nothing where nobody is to blame. */
export function violation(reason: string, culprits: string, rule: string): Violation | undefined {
  return culprits ? { reason, detail: `${culprits} ${rule}` } : undefined;
}
