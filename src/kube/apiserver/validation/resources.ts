import { qualifiedNameProblems } from '../../../base/names.ts';
import { compareQuantities, milliOf } from '../../../base/quantity.ts';
import type { ResourceRequirements } from '../../api/generated/types.ts';
import { COMPUTE_RESOURCES } from '../../api/pod-resources.ts';
import type { FieldPath } from './field-path.ts';

const COUNTED_RESOURCES = [
  'pods',
  'resourcequotas',
  'services',
  'replicationcontrollers',
  'secrets',
  'configmaps',
  'persistentvolumeclaims',
  'services.nodeports',
  'services.loadbalancers',
];
const QUOTA_RESOURCES = [
  ...COMPUTE_RESOURCES.flatMap((name) => [name, `requests.${name}`, `limits.${name}`]),
  ...COUNTED_RESOURCES,
  'requests.storage',
];

const isHugePages = (name: string): boolean => name.startsWith('hugepages-');
const isExtended = (name: string): boolean => name.includes('/') && !name.includes('kubernetes.io/');

export const isQuotaResource = (name: string): boolean =>
  QUOTA_RESOURCES.includes(name) || isHugePages(name.replace(/^requests\./, ''));

/** Devices and huge pages are handed out whole, so a request for them must equal its limit. */
export const canOvercommit = (name: string): boolean => !isExtended(name) && !isHugePages(name);

export function resourceNameProblems(name: string): string[] {
  const problems = qualifiedNameProblems(name);
  if (problems.length > 0 || name.includes('/') || name === 'storage' || isQuotaResource(name)) return problems;
  return ['must be a standard resource type or fully qualified'];
}

export function containerResourceNameProblems(name: string): string[] {
  const isKnown = name.includes('/') || COMPUTE_RESOURCES.includes(name) || isHugePages(name);
  return [...resourceNameProblems(name), ...(isKnown ? [] : ['must be a standard resource for containers'])];
}

export function validateAmount(name: string, quantity: string, at: FieldPath): void {
  if (quantity.startsWith('-')) at.invalid(quantity, 'must be greater than or equal to 0');
  const isCount = COUNTED_RESOURCES.includes(name) || isExtended(name);
  if (isCount && milliOf(quantity) % 1000 !== 0) at.invalid(quantity, 'must be an integer');
}

export function validateRequirements({ limits = {}, requests = {} }: ResourceRequirements, at: FieldPath): void {
  const validateEntry = (side: string, name: string, quantity: string): void => {
    at.child(side).item(name).follows(containerResourceNameProblems, name);
    validateAmount(name, quantity, at.child(side).item(name));
  };
  for (const [name, quantity] of Object.entries(limits)) validateEntry('limits', name, quantity);
  for (const [name, quantity] of Object.entries(requests)) {
    validateEntry('requests', name, quantity);
    if (!Object.hasOwn(limits, name)) {
      if (!canOvercommit(name)) at.child('limits').required('Limit must be set for non overcommitable resources');
      continue;
    }
    const order = compareQuantities(quantity, limits[name]);
    if (order !== 0 && !canOvercommit(name)) {
      at.child('requests').invalid(quantity, `must be equal to ${name} limit of ${limits[name]}`);
    } else if (order > 0) {
      at.child('requests').invalid(quantity, `must be less than or equal to ${name} limit of ${limits[name]}`);
    }
  }
  const names = Object.keys({ ...limits, ...requests });
  if (names.some(isHugePages) && !names.includes('cpu') && !names.includes('memory')) {
    at.forbidden('HugePages require cpu or memory');
  }
}
