import { goQuote, sortedEntries } from '../../../../base/go-format.ts';
import { isObject, type JsonObject } from '../../../../base/json.ts';
import { cut } from '../../../../base/text.ts';
import type { Call } from '../../../command-line/command.ts';
import { flag } from '../../../command-line/flags.ts';
import { KubectlError } from '../../errors.ts';
import { defineCommand, type KubectlCommand } from '../../session.ts';
import { ConfigFiles } from './config-files.ts';
import { fileFields } from './file-fields.ts';
import { completeEntry, soleOperand } from './operands.ts';

const INTERACTIVE_MODES = ['IfAvailable', 'Never', 'Always'];

const FLAGS = {
  clientCertificate: flag.string("A file with the user's certificate.", { values: 'files' }),
  clientKey: flag.string('A file with the key of that certificate.', { values: 'files' }),
  embedCerts: flag.bool("Store the files' content in place of their paths."),
  token: flag.string('A bearer token.'),
  username: flag.string('A name for basic authentication.'),
  password: flag.string('A password for basic authentication.'),
  authProvider: flag.string('The name of an authentication provider.'),
  authProviderArg: flag.stringSlice('A KEY=VALUE for the provider, or KEY- to remove one.'),
  execCommand: flag.string('A program that prints credentials.'),
  execApiVersion: flag.string('The API version that the program speaks.'),
  execArg: flag.stringSlice('An argument for the program.'),
  execEnv: flag.stringArray('A KEY=VALUE for its environment, or KEY- to remove one.'),
  execInteractiveMode: flag.string('Whether the program may read the terminal.', { values: INTERACTIVE_MODES }),
  execProvideClusterInfo: flag.bool('Tell the program which cluster it is for.'),
};

type CredentialsCall = Call<typeof FLAGS>;

function withPairs(old: JsonObject, words: readonly string[], flagName: string): [string, unknown][] {
  const pairs = new Map(Object.entries(old));
  for (const word of words) {
    const [key, value] = cut(word, '=');
    if (key && value !== undefined) pairs.set(key, value);
    else if (/^.+-$/.test(word)) pairs.delete(word.slice(0, -1));
    else throw new KubectlError(`invalid ${flagName} format: ${word}`);
  }
  return sortedEntries(Object.fromEntries(pairs));
}

function providerOf(old: unknown, { flags }: CredentialsCall): unknown {
  const kept = isObject(old) && (!flags.authProvider || flags.authProvider === old.name) ? old : undefined;
  if (!kept && !flags.authProvider) return undefined;
  const config = withPairs(isObject(kept?.config) ? kept.config : {}, flags.authProviderArg, 'auth-provider-arg');
  return { name: flags.authProvider || kept?.name, config: config.length > 0 ? Object.fromEntries(config) : null };
}

function execOf(old: unknown, { flags, given }: CredentialsCall): unknown {
  if (!isObject(old) && !flags.execCommand) return undefined;
  const exec: JsonObject = { command: '', args: null, env: null, provideClusterInfo: false, ...(isObject(old) && old) };
  const variables: { name: string; value: string }[] = Array.isArray(exec.env) ? exec.env : [];
  const env = withPairs(
    Object.fromEntries(variables.map(({ name, value }) => [name, value])),
    flags.execEnv,
    'exec-env',
  );
  return {
    ...exec,
    env: env.length > 0 ? env.map(([name, value]) => ({ name, value })) : null,
    ...(flags.execCommand && { command: flags.execCommand, args: null }),
    ...(flags.execArg.length > 0 && { args: flags.execArg }),
    ...(flags.execApiVersion && { apiVersion: flags.execApiVersion }),
    ...(flags.execInteractiveMode && { interactiveMode: flags.execInteractiveMode }),
    ...(given('execProvideClusterInfo') && { provideClusterInfo: flags.execProvideClusterInfo }),
  };
}

function validate({ flags }: CredentialsCall): void {
  if (flags.token && (flags.username || flags.password)) {
    throw new KubectlError(
      'you cannot specify more than one authentication method at the same time: --token, --username/--password',
    );
  }
  if (flags.embedCerts && !flags.clientCertificate && !flags.clientKey) {
    throw new KubectlError('you must specify a --client-certificate or --client-key to embed');
  }
  if (flags.execInteractiveMode && !INTERACTIVE_MODES.includes(flags.execInteractiveMode)) {
    throw new KubectlError('invalid interactive mode type, can be only IfAvailable, Never, Always');
  }
}

export const setCredentials: KubectlCommand = defineCommand({
  name: 'set-credentials',
  summary: 'Add a user, or change some of its credentials',
  usage: 'NAME [--client-certificate=FILE --client-key=FILE [--embed-certs]] [--token=TOKEN]',
  examples: [
    [
      'Store a certificate and its key',
      'kubectl config set-credentials dev --client-certificate=dev.crt --client-key=dev.key --embed-certs',
    ],
    ["Store a service account's token", 'kubectl config set-credentials robot --token="$(kubectl create token robot)"'],
  ],
  flags: FLAGS,
  complete: completeEntry('user'),
  run(session, call): void {
    const { flags, given } = call;
    const name = soleOperand(session, setCredentials, call.args);
    if (!name) throw new KubectlError('you must specify a non-empty user name');
    validate(call);
    const config = new ConfigFiles(session);
    const old = config.merged.user.get(name);
    const plain = (['token', 'username', 'password'] as const).filter(given).map((key) => [key, flags[key]]);
    // A token and a password each put an end to the other.
    config.update('user', name, {
      ...(flags.token && { username: undefined, password: undefined }),
      ...((flags.username || flags.password) && { token: undefined }),
      ...Object.fromEntries(plain),
      ...(given('clientCertificate') &&
        fileFields(session.files, 'client-certificate', flags.clientCertificate, flags.embedCerts)),
      ...(given('clientKey') && fileFields(session.files, 'client-key', flags.clientKey, flags.embedCerts)),
      'auth-provider': providerOf(old?.['auth-provider'], call),
      exec: execOf(old?.exec, call),
    });
    session.io.out(`User ${goQuote(name)} set.\n`);
  },
});
