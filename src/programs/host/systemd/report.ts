import { timestampOf } from '../../../base/clock.ts';
import { dateParts } from '../../../base/dates.ts';
import { journalLine } from '../../../machine/journal.ts';
import type { Machine } from '../../../machine/machine.ts';
import { exitName, type Service, type ServiceState } from '../../../machine/systemd/service.ts';
import type { Enablement } from '../../../machine/systemd/services.ts';
import { settingOf } from '../../../machine/systemd/unit-file.ts';
import { KILLED } from '../../../shell/exit-statuses.ts';
import { baseName, parentOf } from '../../../shell/paths.ts';
import { humanBytes, timeSpan } from '../format.ts';

const STATES: Record<ServiceState, { active: string; sub: string; sign: string }> = {
  running: { active: 'active', sub: 'running', sign: '●' },
  exited: { active: 'active', sub: 'exited', sign: '●' },
  restarting: { active: 'activating', sub: 'auto-restart', sign: '●' },
  failed: { active: 'failed', sub: 'failed', sign: '×' },
  dead: { active: 'inactive', sub: 'dead', sign: '○' },
};

export function stateOf(service: Service | undefined): (typeof STATES)[ServiceState] {
  return STATES[service?.state ?? 'dead'];
}

/** A socket unit stands for the service that it starts. */
export function serviceName(unit: string): string {
  return unit.replace(/\.(service|socket)$/, '').replace(/^sshd$/, 'ssh');
}

function activeText(service: Service, now: number, isForgotten: boolean): string {
  const { active, sub } = stateOf(service);
  const state = service.state === 'failed' ? active : `${active} (${sub})`;
  const result = service.result === 'success' ? '' : ` (Result: ${service.result})`;
  if (service.since === undefined || isForgotten) return state;
  const date = `${dateParts(service.since).weekday} ${timestampOf(service.since).replace('T', ' ').replace('Z', ' UTC')}`;
  return `${state}${result} since ${date}; ${timeSpan(now - service.since)} ago`;
}

function processFields({ name, unit, process, lastExit }: Service): [string, string][] {
  if (process) {
    return [
      ['Main PID', `${process.pid} (${baseName(process.command[0] ?? '')})`],
      ['Memory', humanBytes(process.memoryBytes ?? 0)],
      ['CGroup', `/system.slice/${name}.service`],
      ['', `└─${process.pid} ${process.command.join(' ')}`],
    ];
  }
  if (!lastExit) return [];
  const end =
    lastExit.status === KILLED ? '(code=killed, signal=KILL)' : `(code=exited, status=${exitName(lastExit.status)})`;
  return [
    ['Process', `${lastExit.pid} ExecStart=${settingOf(unit, 'Service.ExecStart')} ${end}`],
    ['Main PID', `${lastExit.pid} ${end}`],
  ];
}

function loadedText({ name, unit, settingProblem }: Service, enablement: Enablement | undefined): string {
  if (!unit) return `not-found (Reason: Unit ${name}.service not found.)`;
  if (unit.isMasked) return `masked (Reason: Unit ${name}.service is masked.)`;
  if (settingProblem) return `bad-setting (Reason: Unit ${name}.service has a bad unit file setting.)`;
  return `loaded (${unit.path}; ${enablement}${enablement === 'static' ? '' : '; preset: enabled'})`;
}

/** What `systemctl status` shows of a service. */
export function statusLines(machine: Machine, service: Service, now: number, journalLength: number): string[] {
  const { name, unit } = service;
  const enablement = machine.services.enablementOf(name);
  // systemd unloads a stopped unit that nothing wants, and with it how its last run ended.
  const isForgotten = service.state === 'dead' && enablement !== 'enabled';
  const dropIns = (unit?.dropIns ?? []).flatMap((path, index): [string, string][] => [
    [index === 0 ? 'Drop-In' : '', parentOf(path)],
    ['', `└─${baseName(path)}`],
  ]);
  const documentation = settingOf(unit, 'Unit.Documentation');
  const fields = [
    ['Loaded', loadedText(service, enablement)],
    ...dropIns,
    ['Active', activeText(service, now, isForgotten)],
    ...(documentation ? [['Docs', documentation]] : []),
    ...(isForgotten ? [] : processFields(service)),
  ];
  const entries = journalLength > 0 ? machine.journal.entries(name).slice(-journalLength) : [];
  return [
    `${stateOf(service).sign} ${service.title}`,
    ...fields.map(([label, value]) => `${(label ? `${label}:` : '').padStart(12)} ${value}`),
    ...(entries.length > 0 ? [''] : []),
    ...entries.map((entry) => journalLine(entry, machine.hostname)),
  ];
}

/** What `systemctl show` knows of a service. Several values of one property are apart by line ends. */
export function propertiesOf(machine: Machine, name: string): Record<string, string> {
  const service = machine.services.find(name);
  const unit = service?.unit;
  const command = settingOf(unit, 'Service.ExecStart') ?? '';
  return {
    Id: `${name}.service`,
    Description: settingOf(unit, 'Unit.Description') ?? '',
    LoadState: unit ? 'loaded' : 'not-found',
    ActiveState: stateOf(service).active,
    SubState: stateOf(service).sub,
    UnitFileState: machine.services.enablementOf(name) ?? '',
    FragmentPath: unit?.path ?? '',
    DropInPaths: unit?.dropIns.join(' ') ?? '',
    MainPID: String(service?.process?.pid ?? 0),
    NRestarts: String(service?.restarts ?? 0),
    Result: service?.result ?? 'success',
    Restart: settingOf(unit, 'Service.Restart') ?? 'no',
    ExecStart: `{ path=${command.split(' ')[0]} ; argv[]=${command} ; ignore_errors=no }`,
    Environment: unit?.settings.get('Service.Environment')?.join(' ') ?? '',
    EnvironmentFiles: (unit?.settings.get('Service.EnvironmentFile') ?? [])
      .map((entry) => `${entry.replace(/^-/, '')} (ignore_errors=${entry.startsWith('-') ? 'yes' : 'no'})`)
      .join('\n'),
    NeedDaemonReload: machine.services.needsReload(name) ? 'yes' : 'no',
    ExecMainStatus: String(service?.lastExit?.status ?? 0),
  };
}
