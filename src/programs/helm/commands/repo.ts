import { joinLines } from '../../../shell/bytes.ts';
import { flag } from '../../command-line/flags.ts';
import { LOGIN_FLAGS } from '../chart/locate.ts';
import { HelmError } from '../error.ts';
import { formatted, helmTable, OUTPUT_FLAGS } from '../output.ts';
import { chartsAt, REPOSITORY_URL } from '../repository/catalogue.ts';
import { readRepositories, writeRepositories } from '../repository/repositories.ts';
import { defineCommand } from '../session.ts';
import { index } from './repo-index.ts';

const NAMES_USAGE = '[REPO1 [REPO2 ...]]';
const FETCH_FLAGS = { timeout: flag.withoutEffect('duration', 'How long to wait for a list of charts.') };

const add = defineCommand({
  name: 'add',
  summary: 'Note a repository under a name',
  usage: '[NAME] [URL]',
  examples: [['The simulated repository', `helm repo add example ${REPOSITORY_URL}`]],
  flags: {
    ...LOGIN_FLAGS,
    ...FETCH_FLAGS,
    passwordStdin: LOGIN_FLAGS.passCredentials,
    allowDeprecatedRepos: flag.withoutEffect('bool', 'Accept repositories that have closed.'),
    forceUpdate: flag.bool('Replace a repository of the same name.'),
  },
  run(session, { args, flags }): void {
    session.requireArguments(args, 2, 2);
    const { io } = session;
    const [name = '', url = ''] = args;
    if (name.includes('/'))
      throw new HelmError(`repository name (${name}) contains '/', please specify a different name without '/'`);
    if (!url.includes('://')) throw new HelmError('could not find protocol handler for: ');
    const known = readRepositories(io);
    const old = flags.forceUpdate ? undefined : known.find((repository) => repository.name === name);
    if (old && old.url !== url)
      throw new HelmError(`repository name (${name}) already exists, please specify a different name`);
    // Fetching the index is what refuses a URL with no repository behind it.
    chartsAt(url);
    writeRepositories(io, [...known.filter((repository) => repository.name !== name), { name, url }]);
    io.out(
      old
        ? `"${name}" already exists with the same configuration, skipping\n`
        : `"${name}" has been added to your repositories\n`,
    );
  },
});

const list = defineCommand({
  name: 'list',
  aliases: ['ls'],
  summary: 'List the repositories',
  flags: { ...OUTPUT_FLAGS, noHeaders: flag.bool('Leave out the headings.') },
  run({ io }, { flags }): void {
    const known = readRepositories(io);
    const rows = [...(flags.noHeaders ? [] : [['NAME', 'URL']]), ...known.map(Object.values)];
    if (known.length === 0 && flags.output === 'table') io.err('no repositories to show\n');
    else io.out(formatted(flags.output, known, () => helmTable(rows)));
  },
});

const remove = defineCommand({
  name: 'remove',
  aliases: ['rm'],
  summary: 'Forget repositories',
  usage: NAMES_USAGE,
  run(session, { args }): void {
    session.requireArguments(args, 1, Number.POSITIVE_INFINITY);
    for (const name of args) {
      const known = readRepositories(session.io);
      const rest = known.filter((repository) => repository.name !== name);
      if (rest.length === known.length)
        throw new HelmError(known.length > 0 ? `no repo named "${name}" found` : 'no repositories configured');
      writeRepositories(session.io, rest);
      session.io.out(`"${name}" has been removed from your repositories\n`);
    }
  },
});

const update = defineCommand({
  name: 'update',
  aliases: ['up'],
  summary: 'Fetch the latest list of charts',
  usage: NAMES_USAGE,
  flags: FETCH_FLAGS,
  run({ io }, { args }): void {
    const known = readRepositories(io).map(({ name }) => name);
    if (known.length === 0) throw new HelmError('no repositories found. You must add one before updating');
    const unknown = args.find((name) => !known.includes(name));
    if (unknown) throw new HelmError(`no repositories found matching '${unknown}'.  Nothing will be updated`);
    const updates = (args.length > 0 ? args : known).map(
      (name) => `...Successfully got an update from the "${name}" chart repository`,
    );
    io.out(
      joinLines([
        'Hang tight while we grab the latest from your chart repositories...',
        ...updates,
        'Update Complete. ⎈Happy Helming!⎈',
      ]),
    );
  },
});

export const repo = defineCommand({
  name: 'repo',
  summary: 'Add, list, update and remove chart repositories',
  subcommands: [add, list, remove, update, index],
});
