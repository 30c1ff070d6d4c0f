import { goQuote } from '../../base/go-format.ts';
import { counted } from '../../base/text.ts';
import type { Client } from '../../kube/api/client.ts';
import type { Invocation } from '../../shell/program.ts';
import { type AnyCommand, commandDefiner, pathName } from '../command-line/command.ts';
import { type FlagValues, flag } from '../command-line/flags.ts';
import { usageLine } from '../command-line/help.ts';
import type { ProgramContext } from '../context.ts';
import { ClusterAccess } from '../kubectl/cluster-access.ts';
import { globalFlagsWith } from '../kubectl/global-flags.ts';
import { attempt, framed, HelmError } from './error.ts';

const USE_KUBECONFIG = 'put it in a kubeconfig';

export const HELM_FLAGS = {
  namespace: flag.string("Work in this namespace in place of the context's.", { short: 'n' }),
  kubeconfig: flag.string('Read this kubeconfig.', { values: 'files' }),
  kubeContext: flag.string('Use this context of the kubeconfig.'),
  kubeAsUser: flag.string('Act as this user.'),
  kubeAsGroup: flag.stringArray('Act as a member of this group.'),
  kubeToken: flag.string('Present this bearer token.'),
  kubeApiserver: flag.notSimulated('string', USE_KUBECONFIG),
  kubeCaFile: flag.notSimulated('string', USE_KUBECONFIG),
  kubeInsecureSkipTlsVerify: flag.notSimulated('bool', USE_KUBECONFIG),
  kubeTlsServerName: flag.notSimulated('string', USE_KUBECONFIG),
  debug: flag.bool('With --dry-run, print the values too. With template, print invalid YAML too.'),
  burstLimit: flag.withoutEffect('int', 'How many requests may be sent at once.', { default: 100 }),
  qps: flag.withoutEffect('string', 'How many requests may be sent in a second.'),
  color: flag.withoutEffect('string', 'When to print in colour.'),
  colour: flag.withoutEffect('string', 'The same as --color.'),
  contentCache: flag.withoutEffect('string', 'Where downloaded charts are kept.'),
  repositoryCache: flag.withoutEffect('string', 'Where lists of charts are kept.'),
  repositoryConfig: flag.notSimulated('string', 'use helm repo add'),
  registryConfig: flag.notSimulated('string', 'use a repository'),
};

export type HelmFlags = FlagValues<typeof HELM_FLAGS>;

/** One run of helm: what a command is handed. */
export class HelmSession {
  readonly io: Invocation;
  readonly context: ProgramContext;
  readonly flags: HelmFlags;
  readonly #access: ClusterAccess;
  readonly #path: readonly AnyCommand[];

  constructor(context: ProgramContext, io: Invocation, given: HelmFlags, path: readonly AnyCommand[]) {
    const { HELM_NAMESPACE = '', HELM_KUBECONTEXT = '' } = io.env;
    const flags = {
      ...given,
      namespace: given.namespace || HELM_NAMESPACE,
      kubeContext: given.kubeContext || HELM_KUBECONTEXT,
    };
    const warn = (message: string): void => io.err(`Warning: ${message}\n`);
    this.io = io;
    this.context = context;
    this.flags = flags;
    this.#path = path;
    this.#access = new ClusterAccess({
      context,
      globals: globalFlagsWith({
        namespace: flags.namespace,
        kubeconfig: flags.kubeconfig,
        context: flags.kubeContext,
        as: flags.kubeAsUser,
        asGroup: flags.kubeAsGroup,
        token: flags.kubeToken,
      }),
      env: io.env,
      files: io.files,
      warn,
    });
  }

  get namespace(): string {
    // A kubeconfig that cannot be used is reported once the cluster is needed.
    const namespace = attempt(() => this.#access.namespace);
    return namespace instanceof Error ? 'default' : namespace;
  }

  get client(): Client {
    return framed('kubernetes cluster unreachable', () => {
      const { kubeContext } = this.flags;
      if (kubeContext && !this.#access.loadKubeconfig().contexts.some(({ name }) => name === kubeContext))
        throw new HelmError(`context "${kubeContext}" does not exist`);
      this.#access.client.discover();
      return this.#access.client;
    });
  }

  log(level: 'INFO' | 'WARN' | 'ERROR', message: string, details: Readonly<Record<string, string>> = {}): void {
    const pairs = Object.entries({ level, msg: message, ...details }).map(
      ([key, value]) => `${key}=${/^[^\s"=]+$/.test(value) ? value : goQuote(value)}`,
    );
    this.io.err(`${pairs.join(' ')}\n`);
  }

  /** Refuses a wrong number of arguments. */
  requireArguments(args: readonly string[], least: number, most: number): void {
    if (args.length >= least && args.length <= most) return;
    const count = (number: number): string => counted(number, 'argument');
    let rule = args.length < least ? `requires at least ${count(least)}` : `accepts at most ${count(most)}`;
    if (least === most) rule = least === 0 ? 'accepts no arguments' : `requires ${count(least)}`;
    throw new HelmError(`"${pathName(this.#path)}" ${rule}\n\nUsage:  ${usageLine(this.#path)} [flags]`);
  }
}

export const defineCommand = commandDefiner<HelmSession, undefined>();

export type HelmCommand = ReturnType<typeof defineCommand>;
