import { goQuote } from '../../../../base/go-format.ts';
import { formatTable } from '../../../../base/table.ts';
import { flag } from '../../../command-line/flags.ts';
import { KubectlError, throwAll } from '../../errors.ts';
import { since } from '../../revised.ts';
import { defineCommand, type KubectlCommand } from '../../session.ts';
import { ConfigFiles } from './config-files.ts';
import { completeEntry, soleOperand, unexpectedArgs } from './operands.ts';
import { entriesOf } from './settings.ts';

export const currentContext = defineCommand({
  name: 'current-context',
  summary: 'Print the name of the context in use',
  examples: [['See where commands go', 'kubectl config current-context']],
  run(session): void {
    const { current } = new ConfigFiles(session).merged;
    if (!current) throw new KubectlError('current-context is not set');
    session.io.out(`${current}\n`);
  },
});

export const getContexts = defineCommand({
  name: 'get-contexts',
  summary: 'List the contexts',
  usage: '[NAME...]',
  examples: [['Print only their names', 'kubectl config get-contexts -o name']],
  flags: {
    output: flag.string('"name" prints only the names.', { short: 'o', values: ['name'] }),
    noHeaders: flag.bool('Leave out the line of headings.'),
  },
  complete: completeEntry('context'),
  run(session, { args, flags: { output, noHeaders } }): void {
    if (output && output !== 'name') {
      throw new KubectlError(
        `--output ${output} is not available in kubectl config get-contexts; resetting to default output format`,
      );
    }
    const { merged } = new ConfigFiles(session);
    const rows = entriesOf(merged, 'context')
      .filter(([name]) => args.length === 0 || args.includes(name))
      .map(([name, { cluster, user, namespace }]) =>
        output
          ? [name]
          : [name === merged.current ? '*' : ' ', name, cluster, user, namespace].map((cell) => String(cell ?? '')),
      );
    const headings = output || noHeaders ? [] : [['CURRENT', 'NAME', 'CLUSTER', 'AUTHINFO', 'NAMESPACE']];
    session.io.out(formatTable([...headings, ...rows]));
    throwAll(
      args.filter((name) => !merged.context.has(name)).map((name) => new KubectlError(`context ${name} not found`)),
    );
  },
});

export const useContext: KubectlCommand = defineCommand({
  name: 'use-context',
  aliases: ['use'],
  summary: 'Switch to another context',
  usage: 'NAME',
  examples: [['Send commands to the cluster and user of "staging"', 'kubectl config use-context staging']],
  complete: completeEntry('context'),
  run(session, { args }): void {
    const name = soleOperand(session, useContext, args);
    if (!name) throw new KubectlError('empty context names are not allowed');
    const config = new ConfigFiles(session);
    if (!config.merged.context.has(name)) throw new KubectlError(`no context exists with the name: ${goQuote(name)}`);
    config.setCurrent(name);
    session.io.out(`Switched to context ${goQuote(name)}.\n`);
  },
});

export const setContext: KubectlCommand = defineCommand({
  name: 'set-context',
  summary: 'Add a context, or change some of its fields',
  usage: '(NAME | --current) [--cluster=NAME] [--user=NAME] [--namespace=NAME]',
  examples: [
    ['Work in the namespace shop from now on', 'kubectl config set-context --current --namespace=shop'],
    ['Pair a user with a cluster', 'kubectl config set-context dev --cluster=kubernetes --user=dev'],
  ],
  flags: {
    current: flag.bool('Change the context in use.'),
    cluster: flag.string('The cluster of the context.'),
    user: flag.string('The user of the context.'),
    namespace: since(
      'setContextShortNamespace',
      flag.string('The namespace that commands use unless told otherwise.', { short: 'n' }),
      { short: undefined },
    ),
  },
  complete: completeEntry('context'),
  run(session, { args, flags, given }): void {
    if (args.length > 1) throw unexpectedArgs(session, setContext, args);
    if (!args[0] && !flags.current) throw new KubectlError('you must specify a non-empty context name or --current');
    if (args[0] && flags.current) throw new KubectlError('you cannot specify both a context name and --current');
    const config = new ConfigFiles(session);
    const name = args[0] || config.merged.current;
    if (!name) throw new KubectlError('no current context is set');
    const fields = (['cluster', 'user', 'namespace'] as const).filter(given).map((key) => [key, flags[key]]);
    config.update('context', name, Object.fromEntries(fields));
    session.io.out(`Context ${goQuote(name)} ${config.merged.context.has(name) ? 'modified' : 'created'}.\n`);
  },
});

export const renameContext: KubectlCommand = defineCommand({
  name: 'rename-context',
  summary: 'Give a context another name',
  usage: 'NAME NEW_NAME',
  examples: [['Shorten a name', 'kubectl config rename-context kubernetes-admin@kubernetes admin']],
  complete: completeEntry('context'),
  run(session, { args }): void {
    const [from = '', to] = args;
    if (args.length !== 2) throw unexpectedArgs(session, renameContext, args);
    if (!to) throw new KubectlError('You must specify a new non-empty context name');
    const config = new ConfigFiles(session);
    const { merged, defaultPath } = config;
    const refusal = `cannot rename the context ${goQuote(from)},`;
    if (!merged.context.has(from)) throw new KubectlError(`${refusal} it's not in ${defaultPath}`);
    if (merged.context.has(to))
      throw new KubectlError(`${refusal} the context ${goQuote(to)} already exists in ${defaultPath}`);
    config.renameContext(from, to);
    if (merged.current === from) config.setCurrent(to);
    session.io.out(`Context ${goQuote(from)} renamed to ${goQuote(to)}.\n`);
  },
});
