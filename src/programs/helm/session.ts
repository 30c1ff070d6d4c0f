import { goQuote } from '../../base/go-format.ts';
import type { Client } from '../../kube/api/client.ts';
import type { Invocation } from '../../shell/program.ts';
import { commandDefiner } from '../command-line/command.ts';
import { type FlagValues, flag } from '../command-line/flags.ts';
import type { ProgramContext } from '../context.ts';
import { ClusterAccess } from '../kubectl/cluster-access.ts';
import { type GlobalFlags, globalFlagsWith } from '../kubectl/global-flags.ts';
import { KubeconfigLoader } from '../kubectl/kubeconfig/loader.ts';
import { framed, HelmError } from './error.ts';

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
  debug: flag.bool('With --dry-run, print the values too.'),
};

export type HelmFlags = FlagValues<typeof HELM_FLAGS>;

function asKubectlFlags({
  namespace,
  kubeconfig,
  kubeContext,
  kubeAsUser,
  kubeAsGroup,
  kubeToken,
}: HelmFlags): GlobalFlags {
  return globalFlagsWith({
    namespace,
    kubeconfig,
    context: kubeContext,
    as: kubeAsUser,
    asGroup: kubeAsGroup,
    token: kubeToken,
  });
}

/** One run of helm: what a command is handed. */
export class HelmSession {
  readonly io: Invocation;
  readonly context: ProgramContext;
  readonly isDebugging: boolean;
  readonly #access: ClusterAccess;
  readonly #commandPath: string;

  constructor(context: ProgramContext, io: Invocation, flags: HelmFlags, commandPath: string) {
    const warn = (message: string): void => io.err(`Warning: ${message}\n`);
    this.io = io;
    this.context = context;
    this.isDebugging = flags.debug;
    this.#commandPath = commandPath;
    this.#access = new ClusterAccess({
      context,
      loader: new KubeconfigLoader(),
      globals: asKubectlFlags(flags),
      env: io.env,
      files: io.files,
      warn,
    });
  }

  get namespace(): string {
    return this.#access.namespace;
  }

  get client(): Client {
    return framed('kubernetes cluster unreachable', () => {
      this.#access.client.discover();
      return this.#access.client;
    });
  }

  log(level: 'WARN' | 'ERROR', message: string, error?: string): void {
    this.io.err(`level=${level} msg=${goQuote(message)}${error === undefined ? '' : ` error=${goQuote(error)}`}\n`);
  }

  /** Refuses a wrong number of arguments. `usage` is what follows the command in its usage line. */
  requireArguments(args: readonly string[], least: number, most: number, usage: string): void {
    if (args.length >= least && args.length <= most) return;
    const count = (number: number): string => `${number} argument${number === 1 ? '' : 's'}`;
    let rule = args.length < least ? `requires at least ${count(least)}` : `accepts at most ${count(most)}`;
    if (least === most) rule = least === 0 ? 'accepts no arguments' : `requires ${count(least)}`;
    const line = [this.#commandPath, usage, '[flags]'].filter(Boolean).join(' ');
    throw new HelmError(`"${this.#commandPath}" ${rule}\n\nUsage:  ${line}`);
  }
}

export const defineCommand = commandDefiner<HelmSession, undefined>();

export type HelmCommand = ReturnType<typeof defineCommand>;
