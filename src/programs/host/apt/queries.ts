import { wildcard } from '../../../base/regex.ts';
import { CATALOGUE } from '../../../machine/packages/catalogue.ts';
import type { Packages } from '../../../machine/packages/packages.ts';
import { print } from '../host-command.ts';
import type { AptVerb } from './changes.ts';
import { AptError, refuseUncatalogued } from './transaction.ts';

/** Newest first, the installed one among them. */
function versionsOf(packages: Packages, name: string, wantsAll: boolean): string[] {
  const all = [
    packages.candidate(name),
    ...packages.offers(name).map(({ version }) => version),
    packages.installed.get(name),
  ];
  return [...new Set(all.filter((version) => version !== undefined))].slice(0, wantsAll ? undefined : 1);
}

const madison: AptVerb = ({ io, packages, operands }) =>
  print(
    io,
    operands
      .flatMap((name) => packages.offers(name))
      .map(
        ({ name, version, repository }) => `${name.padStart(10)} | ${version.padStart(10)} | ${repository}  Packages`,
      ),
  );

const policy: AptVerb = ({ io, packages, operands }) => {
  const linesOf = (name: string): string[] => {
    const installed = packages.installed.get(name);
    const table = versionsOf(packages, name, true).map(
      (version) => ` ${version === installed ? '***' : '   '} ${version} 500`,
    );
    return [
      `${name}:`,
      `  Installed: ${installed ?? '(none)'}`,
      `  Candidate: ${packages.candidate(name)}`,
      '  Version table:',
      ...table,
    ];
  };
  return print(io, operands.filter((name) => packages.candidate(name)).flatMap(linesOf));
};

const list: AptVerb = ({ io, packages, operands, options }) => {
  const names = [...CATALOGUE.keys()]
    .filter((name) => operands.length === 0 || operands.some((pattern) => wildcard(pattern).test(name)))
    .filter((name) => !options.has('installed') || packages.installed.has(name))
    .filter((name) => !options.has('upgradable') || packages.upgradable().includes(name));
  const linesOf = (name: string): string[] => {
    const installed = packages.installed.get(name);
    const versions = options.has('installed') && installed ? [installed] : versionsOf(packages, name, options.has('a'));
    const note = (version: string): string => {
      if (version === installed) return ' [installed]';
      return installed && version === versions[0] ? ` [upgradable from: ${installed}]` : '';
    };
    return versions.map((version) => `${name}/unknown ${version} amd64${note(version)}`);
  };
  return print(io, ['Listing... Done', ...names.flatMap(linesOf)]);
};

const show: AptVerb = ({ io, packages, operands, options }) => {
  const entries = operands.flatMap((name) =>
    versionsOf(packages, name, options.has('a') || io.name === 'apt-cache').map(
      (version) => `Package: ${name}\nVersion: ${version}\nDescription: ${CATALOGUE.get(name)?.description}\n`,
    ),
  );
  if (entries.length === 0) throw new AptError('No packages found');
  return print(io, entries);
};

const search: AptVerb = ({ io, packages, operands }) => {
  const lines = [...CATALOGUE].flatMap(([name, { description }]) =>
    packages.candidate(name) ? `${name} - ${description}` : [],
  );
  return print(
    io,
    lines.filter((line) => operands.every((word) => line.toLowerCase().includes(word.toLowerCase()))),
  );
};

function ofCatalogued(query: AptVerb): AptVerb {
  return (call) => {
    refuseUncatalogued(call.operands);
    return query(call);
  };
}

export const QUERIES: Readonly<Record<string, AptVerb>> = {
  madison: ofCatalogued(madison),
  policy: ofCatalogued(policy),
  show: ofCatalogued(show),
  list,
  search,
};
