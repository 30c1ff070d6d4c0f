import { splitSetting } from '../../../machine/config-files.ts';
import { joinLines } from '../../../shell/bytes.ts';
import type { Files } from '../../../shell/files.ts';
import { flag } from '../../command-line/flags.ts';
import { CrictlError, define } from './session.ts';
import { CRICTL_CONFIG, readSettings } from './settings.ts';

type Change = [name: string, value: string | undefined];

const DEFAULTS = new Map([
  ['runtime-endpoint', ''],
  ['image-endpoint', ''],
  ['timeout', '0'],
  ['debug', 'false'],
  ['pull-image-on-create', 'false'],
  ['disable-pull-on-run', 'false'],
]);

function requireOption(name: string): string {
  if (DEFAULTS.has(name)) return name;
  throw new CrictlError(`no configuration option named ${name}`);
}

function saveChanged(files: Files, settings: Map<string, string>, changes: readonly Change[]): void {
  if (changes.length === 0) throw new CrictlError('give an option and its value, or --get, --list or --set');
  for (const [name, value] of changes) {
    if (value === undefined) throw new CrictlError(`no value is given for ${name}`);
    settings.set(requireOption(name), value);
  }
  files.write(CRICTL_CONFIG, joinLines([...settings].map(([name, value]) => `${name}: ${value || '""'}`)));
}

export const config = define({
  name: 'config',
  summary: `Read or change the settings in ${CRICTL_CONFIG}`,
  usage: '[OPTION VALUE]',
  flags: {
    get: flag.string('Print one option.'),
    list: flag.bool('Print all options.'),
    set: flag.stringSlice('Options to change, as OPTION=VALUE.'),
  },
  run(session, { args: [option, newValue], flags }): void {
    const { io } = session;
    const settings = new Map([...DEFAULTS, ...readSettings(io.files)]);
    if (flags.get) io.out(`${settings.get(requireOption(flags.get))}\n`);
    else if (flags.list) session.printTable([['KEY', 'VALUE'], ...settings]);
    else saveChanged(io.files, settings, option ? [[option, newValue]] : flags.set.map(splitSetting));
  },
});
