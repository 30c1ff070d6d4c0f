// `config set` and `config unset`, which name a field by a dotted path.

import { toBase64 } from '../../../../base/base64.ts';
import { goQuote } from '../../../../base/go-format.ts';
import { NotSimulated } from '../../../../base/not-simulated.ts';
import { messageOf } from '../../../../base/text.ts';
import { readScalar } from '../../../../kube/api/schema/scalars.ts';
import { flag, parseBool } from '../../../command-line/flags.ts';
import { KubectlError } from '../../errors.ts';
import { defineCommand, type KubectlCommand } from '../../session.ts';
import { ConfigFiles } from './config-files.ts';
import { soleOperand, unexpectedArgs } from './operands.ts';
import { FIELDS, SECTIONS, type Section } from './settings.ts';

const CURRENT = 'current-context';
const SWITCHES = ['insecure-skip-tls-verify', 'disable-compression'];
const STRUCTURED = ['exec', 'auth-provider', 'extensions', 'as-groups', 'as-user-extra'];

interface Property {
  section: Section;
  /** Empty for the whole section. */
  name: string;
  /** Missing for the whole entry. */
  field: string | undefined;
}

/** A name may hold dots, so it runs up to the first part that is a field. */
function parseProperty(path: string): Property {
  const [first = '', ...parts] = path.split('.');
  const section = SECTIONS.find((each) => `${each}s` === first);
  if (first === 'preferences' || first === 'extensions') throw new NotSimulated(`changing ${path}`, 'edit the file');
  if (!section) throw new KubectlError(`unable to parse ${first} after [] at api.Config`);
  const at = parts.findIndex((part, index) => index > 0 && FIELDS[section].includes(part));
  if (at < 0) return { section, name: parts.join('.'), field: undefined };
  if (at < parts.length - 1) throw new NotSimulated(`changing ${path}`, 'use set-credentials, or edit the file');
  return { section, name: parts.slice(0, at).join('.'), field: parts[at] };
}

function parseValue(field: string, text: string, isRaw: boolean): unknown {
  const isData = field.endsWith('-data');
  if (isData && isRaw) return toBase64(text);
  try {
    if (isData) return readScalar('bytes', text);
    return SWITCHES.includes(field) ? parseBool(text) : text;
  } catch (error) {
    throw new KubectlError((isData ? 'error decoding input value: ' : '') + messageOf(error));
  }
}

export const setProperty: KubectlCommand = defineCommand({
  name: 'set',
  summary: 'Set one field of the kubeconfig',
  usage: 'PATH VALUE',
  examples: [["Change a cluster's address", 'kubectl config set clusters.kubernetes.server https://controlplane:6443']],
  flags: { setRawBytes: flag.bool('Take the value of a -data field as it is, and not as base64.') },
  run(session, { args, flags }): void {
    const [path = '', value] = args;
    if (args.length !== 2) throw unexpectedArgs(session, setProperty, args);
    if (!value) throw new KubectlError('you cannot use set to unset a property');
    const config = new ConfigFiles(session);
    if (path === CURRENT) config.setCurrent(value);
    else {
      const { section, name, field } = parseProperty(path);
      if (!field)
        throw new KubectlError(
          `can't set a map to a value: map[${[...config.merged[section].keys()].sort().join(' ')}]`,
        );
      if (STRUCTURED.includes(field))
        throw new NotSimulated(`changing ${path}`, 'use set-credentials, or edit the file');
      config.update(section, name, { [field]: parseValue(field, value, flags.setRawBytes) });
    }
    session.io.out(`Property ${goQuote(path)} set.\n`);
  },
});

function unset(config: ConfigFiles, { section, name, field }: Property): void {
  const entries = config.merged[section];
  if (!field) {
    for (const each of name ? [name] : entries.keys()) config.remove(section, each);
  } else if (entries.has(name)) config.update(section, name, { [field]: undefined });
  else throw new KubectlError(`current map key \`${name}\` is invalid`);
}

export const unsetProperty: KubectlCommand = defineCommand({
  name: 'unset',
  summary: 'Remove one field or entry of the kubeconfig',
  usage: 'PATH',
  examples: [["Drop a context's namespace", 'kubectl config unset contexts.dev.namespace']],
  run(session, { args }): void {
    const path = soleOperand(session, unsetProperty, args);
    const config = new ConfigFiles(session);
    if (path === CURRENT) config.setCurrent('');
    else unset(config, parseProperty(path));
    session.io.out(`Property ${goQuote(path)} unset.\n`);
  },
});
