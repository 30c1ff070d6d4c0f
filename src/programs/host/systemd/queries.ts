import { NotSimulated } from '../../../base/not-simulated.ts';
import { wildcard } from '../../../base/regex.ts';
import type { Service } from '../../../machine/systemd/service.ts';
import { readUnit, settingOf } from '../../../machine/systemd/unit-file.ts';
import { columns } from '../format.ts';
import { fail, forEach, print } from '../host-command.ts';
import { propertiesOf, stateOf, statusLines } from './report.ts';
import { type Verb, type VerbCall, warnIfStale } from './verb.ts';

const NOT_ACTIVE = 3;
const NO_SUCH_UNIT = 4;

function matching({ machine, names }: VerbCall): Service[] {
  const patterns = names.map(wildcard);
  return machine.services.list().filter(({ name }) => names.length === 0 || patterns.some((each) => each.test(name)));
}

const listUnits: Verb = (call) => {
  const { options } = call;
  const wanted = options.has('failed') ? ['failed'] : options.value('state')?.split(',');
  const rows = matching(call).flatMap((service) => {
    const { active, sub } = stateOf(service);
    const isShown = wanted?.some((state) => state === active || state === sub) ?? (options.has('a') || sub !== 'dead');
    const unit = `${service.name}.service`;
    const sign = options.has('plain') ? '' : `${service.result === 'success' ? ' ' : '●'} `;
    return isShown ? [[sign + unit, 'loaded', active, sub, settingOf(service.unit, 'Unit.Description') ?? unit]] : [];
  });
  if (options.has('no-legend')) return print(call.invocation, columns(rows));
  const table = columns([['  UNIT', 'LOAD', 'ACTIVE', 'SUB', 'DESCRIPTION'], ...rows]);
  return print(call.invocation, [...table, '', `${rows.length} loaded units listed.`]);
};

const listUnitFiles: Verb = (call) => {
  const rows = matching(call)
    .map(({ name }) => [`${name}.service`, call.machine.services.enablementOf(name) ?? '', 'enabled'])
    .filter(([, state]) => state === (call.options.value('state') ?? state));
  const table = columns([['UNIT FILE', 'STATE', 'PRESET'], ...rows]);
  return print(call.invocation, [...table, '', `${rows.length} unit files listed.`]);
};

const status: Verb = (call) => {
  const { invocation, machine, names, options } = call;
  if (options.operands.length === 1)
    throw new NotSimulated('systemctl status without a unit', 'name one, or use systemctl list-units');
  return forEach(names, (name) => {
    const isPid = /^\d+$/.test(name);
    const { services } = machine;
    const service = isPid ? services.list().find(({ process }) => process?.pid === Number(name)) : services.find(name);
    if (!service) {
      const lack = isPid
        ? `PID ${name} does not belong to any loaded unit.`
        : `Unit ${name}.service could not be found.`;
      return fail(invocation, lack, NO_SUCH_UNIT);
    }
    warnIfStale(call, service.name);
    if (name !== names[0]) invocation.out('\n');
    print(invocation, statusLines(machine, service, invocation.now(), Number(options.value('n') ?? 10)));
    return service.isActive ? 0 : NOT_ACTIVE;
  });
};

const cat: Verb = (call) =>
  forEach(call.names, (name) => {
    const { files } = call.machine;
    const unit = readUnit(files, name);
    if (!unit) return fail(call.invocation, `No files found for ${name}.service.`);
    warnIfStale(call, name);
    call.invocation.out([unit.path, ...unit.dropIns].map((path) => `# ${path}\n${files.read(path)}`).join('\n'));
    return 0;
  });

const show: Verb = ({ invocation, machine, names, options }) => {
  const wanted = [...options.values('p'), ...options.values('P')].flatMap((list) => list.split(','));
  const isBare = options.has('value') || options.has('P');
  const known = Object.keys(propertiesOf(machine, names[0] ?? ''));
  const lacking = wanted.find((key) => !known.includes(key));
  if (lacking) throw new NotSimulated(`the property ${lacking}`, `there are ${known.join(', ')}`);
  const lines = names
    .flatMap((name) => Object.entries(propertiesOf(machine, name)))
    .filter(([key]) => wanted.length === 0 || wanted.includes(key))
    .flatMap(([key, values]) => values.split('\n').map((value) => (isBare ? value : `${key}=${value}`)));
  return print(invocation, lines);
};

/** Prints one word for each unit, and succeeds where any of them is the one that is asked for. */
function test(wanted: string, failure: number, wordOf: (call: VerbCall, name: string) => string): Verb {
  return (call) => {
    const words = call.names.map((name) => wordOf(call, name));
    if (!call.options.has('q')) print(call.invocation, words);
    if (words.includes(wanted)) return 0;
    return call.names.every((name) => !call.machine.services.find(name)) ? NO_SUCH_UNIT : failure;
  };
}

const activeState = ({ machine }: VerbCall, name: string): string => stateOf(machine.services.find(name)).active;

export const QUERIES: Readonly<Record<string, Verb>> = {
  status,
  cat,
  show,
  'list-units': listUnits,
  'list-unit-files': listUnitFiles,
  'is-system-running': ({ invocation, machine }) => {
    const isDegraded = machine.services.list().some(({ state }) => state === 'failed');
    return print(invocation, [isDegraded ? 'degraded' : 'running']) + Number(isDegraded);
  },
  'is-active': test('active', NOT_ACTIVE, activeState),
  'is-failed': test('failed', 1, activeState),
  'is-enabled': test('enabled', 1, ({ machine }, name) => machine.services.enablementOf(name) ?? 'not-found'),
};
