import { getKey } from '../../../base/json.ts';
import { NotSimulated } from '../../../base/not-simulated.ts';
import { CATALOGUE } from '../../../machine/packages/catalogue.ts';
import { fail, forEach, type HostCommand, isRoot, print } from '../host-command.ts';
import { readOptions } from '../options.ts';
import { type AptVerb, CHANGES } from './changes.ts';
import { QUERIES } from './queries.ts';
import { AptError, refuseUncatalogued } from './transaction.ts';

const FAILED = 100;
const OPTIONS = {
  simulated:
    'y|yes|assume-yes q|quiet s|simulate|dry-run a|all-versions f|fix-broken allow-change-held-packages allow-downgrades allow-unauthenticated only-upgrade reinstall purge no-install-recommends installed upgradable|upgradeable',
  lacking: `d download-only m ignore-missing fix-missing no-download assume-no u show-upgraded V verbose-versions b t
    target-release o option c config-file v install-suggests ignore-hold with-new-pkgs no-upgrade force-yes print-uris
    allow-remove-essential allow-releaseinfo-change allow-insecure-repositories auto-remove autoremove no-remove
    trivial-only mark-auto show-progress just-print no-act recon full n names-only manual-installed recurse i important`,
};
const LACKING_VERBS: Readonly<Record<string, string>> = {
  apt: 'autopurge build-dep changelog depends download edit-sources help info rdepends satisfy showsrc source',
  'apt-get': 'autopurge build-dep changelog check download dselect-upgrade help indextargets satisfy source',
  'apt-cache': 'depends dotty dump dumpavail gencaches help pkgnames rdepends showpkg showsrc stats unmet xvcg',
  'apt-mark': 'auto help install manual minimize-manual purge remove showauto showinstall showmanual showpurge',
};
const LOCKED =
  'Could not open lock file /var/lib/dpkg/lock-frontend - open (13: Permission denied)\nE: Unable to acquire the dpkg frontend lock (/var/lib/dpkg/lock-frontend), are you root?';

function aptCommand(name: string, verbs: Readonly<Record<string, AptVerb>>): HostCommand {
  return {
    name,
    async run(io, { machine: { packages } }): Promise<number> {
      const options = readOptions(io, OPTIONS);
      const [verb = '', ...operands] = options.operands;
      try {
        const run = getKey(verbs, verb);
        if (LACKING_VERBS[name]?.split(' ').includes(verb))
          throw new NotSimulated(`${name} ${verb}`, `there are ${Object.keys(verbs).join(', ')}`);
        if (!verb) throw new AptError(`Give an operation: ${Object.keys(verbs).join(', ')}`);
        if (!run) throw new AptError(`Invalid operation ${verb}`);
        if (getKey(CHANGES, verb) && !isRoot(io) && !options.has('s')) throw new AptError(LOCKED);
        return await run({ io, packages, options, operands });
      } catch (error) {
        if (!(error instanceof AptError)) throw error;
        return fail(io, `E: ${error.message}`, FAILED);
      }
    },
    complete: ({ args }) => (args.length === 0 ? Object.keys(verbs) : [...CATALOGUE.keys()]),
  };
}

function mark(isHeld: boolean): AptVerb {
  return ({ io, packages, operands }) => {
    if (!isRoot(io)) throw new AptError('Executing dpkg failed. Are you root?');
    if (operands.length === 0) throw new AptError('No packages found');
    refuseUncatalogued(operands);
    return forEach(operands, (name) => {
      if (!packages.candidate(name)) return fail(io, `E: Unable to locate package ${name}`, FAILED);
      if (packages.held.has(name) === isHeld)
        return print(io, [`${name} was already ${isHeld ? 'set on' : 'not on'} hold.`]);
      if (isHeld) packages.held.add(name);
      else packages.held.delete(name);
      return print(io, [isHeld ? `${name} set on hold.` : `Canceled hold on ${name}.`]);
    });
  };
}

export const APT_COMMANDS = [
  aptCommand('apt', { ...CHANGES, ...QUERIES }),
  aptCommand('apt-get', CHANGES),
  aptCommand('apt-cache', QUERIES),
  aptCommand('apt-mark', {
    hold: mark(true),
    unhold: mark(false),
    showhold: ({ io, packages }) => print(io, [...packages.held].sort()),
  }),
];
