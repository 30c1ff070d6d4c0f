// What `top pod` and `top node` share.
import { MEBIBYTE, milliOf, unitsOf } from '../../../../../base/quantity.ts';
import { sumOf } from '../../../../../base/sums.ts';
import { ApiError, isApiError } from '../../../../../kube/api/errors.ts';
import type { Usage } from '../../../../../kube/api/node-agent.ts';
import { flag } from '../../../../command-line/flags.ts';
import { KubectlError } from '../../../errors.ts';
import { SELECTOR_FLAGS } from '../../../flags.ts';
import type { Session } from '../../../session.ts';

export const TOP_FLAGS = {
  ...SELECTOR_FLAGS,
  noHeaders: flag.bool('Leave out the headings.'),
  sortBy: flag.string('Put the largest use of cpu or of memory first.', { values: ['cpu', 'memory'] }),
  showSwap: flag.notSimulated('bool', 'the nodes run without swap'),
  useProtocolBuffers: flag.withoutEffect('bool', 'Fetch the metrics in binary form.', { default: true }),
};

export function validateSorting(sortBy: string): void {
  if (!['', 'cpu', 'memory'].includes(sortBy)) throw new KubectlError('--sort-by accepts only cpu or memory');
}

/** Runs a request to the metrics API. */
export function fetchMetrics<T>(session: Session, resource: string, request: () => T): T {
  if (!session.types.some(({ key }) => key === resource)) throw new KubectlError('Metrics API not available');
  try {
    return request();
  } catch (error) {
    throw isApiError(error, 'ServiceUnavailable')
      ? new ApiError(error.reason, `${error.message} (get ${resource})`)
      : error;
  }
}

export function totalOf(samples: readonly { usage: { cpu: string; memory: string } }[]): Usage {
  return {
    cpuMillis: sumOf(samples, ({ usage }) => milliOf(usage.cpu)),
    memoryBytes: sumOf(samples, ({ usage }) => unitsOf(usage.memory)),
  };
}

export function sortedByUse<T>(items: readonly T[], sortBy: string, usageOf: (item: T) => Usage): T[] {
  const key = sortBy === 'cpu' ? 'cpuMillis' : 'memoryBytes';
  return sortBy ? items.toSorted((a, b) => usageOf(b)[key] - usageOf(a)[key]) : [...items];
}

export function usageCells({ cpuMillis, memoryBytes }: Usage): [cpu: string, memory: string] {
  return [`${cpuMillis}m`, `${Math.floor(memoryBytes / MEBIBYTE)}Mi`];
}
