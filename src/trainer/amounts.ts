import { GIBIBYTE, MEBIBYTE } from '../base/quantity.ts';

/** An amount as the scheduler counts it, written as a manifest would. Bytes are rounded down. */
export function formatAmount(resource: string, amount: number): string {
  if (resource === 'cpu') return amount % 1000 === 0 ? String(amount / 1000) : `${amount}m`;
  const isBytes = /^(memory|ephemeral-storage|hugepages-)/.test(resource);
  if (!isBytes || amount < MEBIBYTE) return String(amount);
  return amount % GIBIBYTE === 0 ? `${amount / GIBIBYTE}Gi` : `${Math.floor(amount / MEBIBYTE)}Mi`;
}
