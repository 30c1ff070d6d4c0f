import { NotSimulated } from '../../base/not-simulated.ts';
import type { Extensions } from '../../base/pki/extensions.ts';
import { OpensslError } from './command.ts';
import { USAGE_NAMES } from './text.ts';

function usageNamed(word: string, line: string): string {
  const [usage] = Object.entries(USAGE_NAMES).find(([, [name]]) => name === word) ?? [];
  if (!usage) throw new OpensslError(`Error checking extensions defined using -addext: ${line}`);
  return usage;
}

function altNames(items: readonly string[]): Extensions {
  const ofType = (type: string): string[] =>
    items.flatMap((item) => new RegExp(`^${type}(?:\\.\\d+)?:\\s*(.+)`).exec(item)?.[1] ?? []);
  const names = {
    dnsNames: ofType('DNS'),
    addresses: ofType('IP').filter((address) => /^\d+(\.\d+){3}$/.test(address)),
  };
  if (names.dnsNames.length + names.addresses.length < items.length) {
    throw new NotSimulated(`the alternative names ${items.join(',')}`, 'give DNS: and IPv4 IP: entries on one line');
  }
  return names;
}

/** Reads lines such as `subjectAltName=DNS:shop.example`, as `-addext` and `-extfile` give them. */
export function parseExtensions(lines: readonly string[]): Extensions {
  const extensions: Extensions = {};
  for (const line of lines.filter((text) => /^\s*[^\s#[]/.test(text))) {
    const [name = '', value = ''] = line.split(/=(.*)/).map((part) => part.trim());
    const items = value.split(/\s*,\s*/).filter((item) => item !== 'critical');
    if (name === 'subjectAltName') Object.assign(extensions, altNames(items));
    else if (name === 'basicConstraints') extensions.isCa = /^CA:\s*TRUE/i.test(items[0] ?? '');
    else if (name === 'keyUsage' || name === 'extendedKeyUsage') {
      extensions.usages = [...(extensions.usages ?? []), ...items.map((item) => usageNamed(item, line))];
    } else if (!name.endsWith('KeyIdentifier')) {
      throw new NotSimulated(
        `the extension ${name}`,
        'use subjectAltName, basicConstraints, keyUsage or extendedKeyUsage',
      );
    }
  }
  return extensions;
}
