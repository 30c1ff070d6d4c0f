import { wildcard } from '../../../base/regex.ts';
import { parseDeb } from '../../../machine/packages/binaries.ts';
import { CATALOGUE } from '../../../machine/packages/catalogue.ts';
import type { Packages } from '../../../machine/packages/packages.ts';
import type { Invocation } from '../../../shell/program.ts';
import { columns } from '../format.ts';
import { fail, forEach, type HostCommand, isRoot, print } from '../host-command.ts';
import { readOptions } from '../options.ts';
import { refuseUncatalogued } from './transaction.ts';

type Action = (io: Invocation, packages: Packages, operands: string[]) => number;

const list: Action = (io, packages, patterns) => {
  const rows = [...packages.installed]
    .filter(([name]) => patterns.length === 0 || patterns.some((pattern) => wildcard(pattern).test(name)))
    .sort()
    .map(([name, version]) => [
      packages.held.has(name) ? 'hi' : 'ii',
      name,
      version,
      'amd64',
      CATALOGUE.get(name)?.description ?? '',
    ]);
  if (rows.length === 0) refuseUncatalogued(patterns.filter((pattern) => !pattern.includes('*')));
  if (rows.length === 0) return fail(io, `dpkg-query: no packages found matching ${patterns.join(' ')}`);
  return print(io, columns([['||/', 'Name', 'Version', 'Architecture', 'Description'], ...rows]));
};

function onInstalled(action: (packages: Packages, name: string) => string[]): Action {
  return (io, packages, names) => {
    refuseUncatalogued(names);
    return forEach(names, (name) =>
      packages.installed.has(name)
        ? print(io, action(packages, name))
        : fail(io, `dpkg-query: package '${name}' is not installed`),
    );
  };
}

function remove(purge: boolean): Action {
  return onInstalled((packages, name) => {
    const version = packages.installed.get(name);
    packages.remove(name, { purge });
    return [`Removing ${name} (${version}) ...`];
  });
}

const install: Action = (io, packages, paths) =>
  forEach(paths, (path) => {
    if (!io.files.stat(path))
      return fail(io, `dpkg: error: cannot access archive '${path}': No such file or directory`, 2);
    const deb = parseDeb(io.files.read(path));
    if (!deb || !CATALOGUE.has(deb.name)) return fail(io, `dpkg-deb: error: '${path}' is not a Debian format archive`);
    packages.install(deb.name, deb.version);
    return print(io, [`Unpacking ${deb.name} (${deb.version}) ...`, `Setting up ${deb.name} (${deb.version}) ...`]);
  });

const search: Action = (io, packages, patterns) =>
  forEach(patterns, (pattern) => {
    const lines = [...packages.installed.keys()].flatMap((name) =>
      packages.pathsOf(name).flatMap((path) => (path.includes(pattern) ? `${name}: ${path}` : [])),
    );
    return lines.length > 0 ? print(io, lines) : fail(io, `dpkg-query: no path found matching pattern ${pattern}`);
  });

const OPTIONS = {
  simulated: 'i|install r|remove P|purge l|list L|listfiles s|status S|search get-selections print-architecture',
  lacking: `unpack configure a pending V verify C audit set-selections clear-selections compare-versions c contents I info
    x extract X e control f field b build p print-avail W show showformat R recursive E G B no-act dry-run simulate
    add-architecture print-foreign-architectures force-all force-depends force-overwrite force-confold force-confnew`,
};

const ACTIONS: Readonly<Record<string, Action>> = {
  i: install,
  r: remove(false),
  P: remove(true),
  l: list,
  S: search,
  L: onInstalled((packages, name) => packages.pathsOf(name)),
  s: onInstalled((packages, name) => [
    `Package: ${name}`,
    `Status: ${packages.held.has(name) ? 'hold' : 'install'} ok installed`,
    `Version: ${packages.installed.get(name)}`,
  ]),
  'get-selections': (io, packages) =>
    print(
      io,
      [...packages.installed.keys()]
        .sort()
        .map((name) => `${name}\t\t\t\t\t${packages.held.has(name) ? 'hold' : 'install'}`),
    ),
  'print-architecture': (io) => print(io, ['amd64']),
};

export const dpkg: HostCommand = {
  name: 'dpkg',
  run(io, { machine }): number {
    const options = readOptions(io, OPTIONS);
    const [name = '', action] = Object.entries(ACTIONS).find(([key]) => options.has(key)) ?? [];
    if (!action) return fail(io, 'dpkg: error: need an action option', 2);
    if ('irP'.includes(name) && !isRoot(io))
      return fail(io, 'dpkg: error: requested operation requires superuser privilege', 2);
    return action(io, machine.packages, options.operands);
  },
};

export const dpkgQuery: HostCommand = { ...dpkg, name: 'dpkg-query' };
