import { partition } from 'es-toolkit';
import { parseDeb } from '../../../machine/packages/binaries.ts';
import { CATALOGUE } from '../../../machine/packages/catalogue.ts';
import { print } from '../host-command.ts';
import {
  type AptCall,
  AptError,
  type Changes,
  carryOut,
  planInstall,
  READING,
  refuseUncatalogued,
} from './transaction.ts';

export type AptVerb = (call: AptCall) => number | Promise<number>;

const update: AptVerb = ({ io, packages }) => {
  const fetched = packages.update();
  const lines = fetched.map(({ repository, isFound }, index) =>
    isFound ? `Hit:${index + 1} ${repository} InRelease` : `Err:${index + 1} ${repository} Release\n  404  Not Found`,
  );
  print(io, [...lines, ...READING.slice(0, 1)]);
  const missing = fetched.find(({ isFound }) => !isFound);
  if (missing) throw new AptError(`The repository '${missing.repository} Release' does not have a Release file.`);
  return 0;
};

/** An operand with a slash is a package in a file. */
function planFile({ io }: AptCall, path: string, changes: Changes): void {
  const deb = io.files.stat(path)?.kind === 'file' ? parseDeb(io.files.read(path)) : undefined;
  if (!deb || !CATALOGUE.has(deb.name)) throw new AptError(`Unsupported file ${path} given on commandline`);
  changes.set(deb.name, deb.version);
}

const install: AptVerb = (call) => {
  const { io, packages, operands, options } = call;
  const changes: Changes = new Map();
  refuseUncatalogued(operands.filter((request) => !request.includes('/')));
  print(io, READING);
  for (const request of operands) {
    if (request.includes('/')) planFile(call, request, changes);
    else if (!options.has('only-upgrade') || packages.installed.has(request.split('=')[0] ?? ''))
      planInstall(packages, request, changes);
  }
  return carryOut(call, changes);
};

const upgrade: AptVerb = (call) => {
  const { io, packages, operands } = call;
  const changes: Changes = new Map();
  refuseUncatalogued(operands);
  const [kept, free] = partition(packages.upgradable(), (name) => packages.held.has(name));
  print(io, [
    ...READING,
    ...(kept.length > 0 ? ['The following packages have been kept back:', `  ${kept.join(' ')}`] : []),
  ]);
  for (const request of [...free, ...operands]) planInstall(packages, request, changes);
  return carryOut(call, changes);
};

function remove(purge: boolean): AptVerb {
  return (call) => {
    const { io, packages, operands, options } = call;
    refuseUncatalogued(operands);
    print(io, READING);
    const [installed, absent] = partition(operands, (name) => packages.installed.has(name));
    for (const name of absent) {
      if (!packages.candidate(name)) throw new AptError(`Unable to locate package ${name}`);
      print(io, [`Package '${name}' is not installed, so not removed`]);
    }
    return carryOut(call, new Map(installed.map((name) => [name, undefined])), purge || options.has('purge'));
  };
}

/** The subcommands that only root may use. */
export const CHANGES: Readonly<Record<string, AptVerb>> = {
  update,
  install,
  reinstall: (call) =>
    install({ ...call, options: { ...call.options, has: (name) => name === 'reinstall' || call.options.has(name) } }),
  upgrade,
  'dist-upgrade': upgrade,
  'full-upgrade': upgrade,
  remove: remove(false),
  autoremove: remove(false),
  purge: remove(true),
  // No downloaded packages are kept, so there is nothing to clear.
  clean: () => 0,
  autoclean: ({ io }) => print(io, READING),
};
