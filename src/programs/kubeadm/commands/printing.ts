import { DAY, HOUR, MINUTE, SECOND } from '../../../base/clock.ts';
import { NotSimulated } from '../../../base/not-simulated.ts';
import type { TabStops } from '../../../base/table.ts';
import { toYaml } from '../../../base/yaml/write.ts';
import { flag } from '../../command-line/flags.ts';

export const KUBEADM_TAB_STOPS: TabStops = { minWidth: 10, padding: 3 };

const UNITS = Object.entries({ y: 365 * DAY, d: DAY, h: HOUR, m: MINUTE, s: SECOND });

/** In its largest whole unit. A moment has always passed, so a new certificate has `364d` left. */
export function timeLeft(milliseconds: number): string {
  const [unit, size] = UNITS.find(([, each]) => milliseconds > each) ?? [];
  return size ? `${Math.floor((milliseconds - 1) / size)}${unit}` : '<invalid>';
}

export const OUTPUT_FLAG = flag.string('Print as text, json or yaml.', {
  short: 'o',
  default: 'text',
  values: ['text', 'json', 'yaml'],
});

/** A report of kubeadm's, in the format that `--output` names. */
export function reportText(format: string, kind: string, fields: object): string {
  const report = { kind, apiVersion: 'output.kubeadm.k8s.io/v1alpha3', ...fields };
  if (format === 'json') return `${JSON.stringify(report, undefined, 4)}\n`;
  if (format === 'yaml') return toYaml(report);
  throw new NotSimulated(`kubeadm --output ${format}`, 'use text, json or yaml');
}
