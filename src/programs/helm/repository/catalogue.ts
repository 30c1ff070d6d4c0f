import semver from 'semver';
import { NotSimulated } from '../../../base/not-simulated.ts';
import { type Chart, chartOf } from '../chart/chart.ts';
import { backupOperatorChart } from './charts/backup-operator.ts';
import { cacheChart } from './charts/cache.ts';
import { webChart } from './charts/web.ts';

export const REPOSITORY_URL = 'https://charts.example.com';

/** What the repository at a URL offers, by name, and newest first. */
export function chartsAt(url: string): Chart[] {
  if (url.replace(/\/+$/, '') !== REPOSITORY_URL)
    throw new NotSimulated(`the chart repository ${url}`, `use ${REPOSITORY_URL}`);
  return [
    backupOperatorChart('0.9.0', '1.5.0'),
    backupOperatorChart('0.8.2', '1.4.2'),
    cacheChart('3.1.0', '7.4'),
    cacheChart('3.0.4', '7.2'),
    webChart('2.0.0', '1.28'),
    webChart('1.3.1', '1.27'),
    webChart('1.2.0', '1.26'),
  ].map(chartOf);
}

export const isInRange = ({ metadata }: Chart, range: string): boolean =>
  semver.satisfies(metadata.version, range.replaceAll(',', ' '));

export const newestMatching = (charts: readonly Chart[], range: string): Chart | undefined =>
  charts.find((chart) => isInRange(chart, range));
