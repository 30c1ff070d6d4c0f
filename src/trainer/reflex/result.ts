import type { ReflexOutcome } from './memory.ts';

export interface ReflexResult {
  text: string;
  outcome: ReflexOutcome;
  seconds: number;
  /** As it was before this try. */
  best: number | undefined;
  /** The learner's last command. */
  typed: string | undefined;
  shortest: string;
}

export interface RoundState {
  topic: string;
  results: readonly ReflexResult[];
  /** The best time for the prompt on screen. */
  best: number | undefined;
  /** The most that were met in an earlier round. */
  bestRound: number | undefined;
  /** Why the times are not kept, or a prompt cannot be judged. */
  problem: string | undefined;
}

export function countMet(results: readonly ReflexResult[]): number {
  return results.filter(({ outcome }) => outcome !== 'missed').length;
}

export function secondsText(seconds: number): string {
  return `${seconds.toFixed(1)} s`;
}

/** `✓ 8.2 s · your best is 7.0 s` */
export function verdictOf({ outcome, seconds, best }: ReflexResult): string {
  if (outcome === 'missed') return '✗ Missed · it will come back';
  const record = best !== undefined && (seconds < best ? 'a new best, from' : 'your best is');
  const parts = [
    `✓ ${secondsText(seconds)}`,
    record && `${record} ${secondsText(best)}`,
    outcome === 'slow' && 'slow, so it will come back',
  ];
  return parts.filter(Boolean).join(' · ');
}
