import { Memo } from '../../base/memo.ts';
import { counted } from '../../base/text.ts';
import { RELEASES, type Release, releaseAt } from '../../releases/index.ts';
import type { CompletionRequest, Invocation, Program } from '../../shell/program.ts';
import { type Call, CommandLineError } from '../command-line/command.ts';
import { completeCommandLine } from '../command-line/complete.ts';
import { execute } from '../command-line/execute.ts';
import type { ProgramContext } from '../context.ts';
import { ClusterAccess, kubectlVersion } from './cluster-access.ts';
import { COMMANDS } from './commands/index.ts';
import { completeCommonFlag } from './completion.ts';
import { attempt, errorText, isReported, KubectlError, NoCredentialsError } from './errors.ts';
import { GLOBAL_FLAGS, type GlobalFlags, globalFlagsWith } from './global-flags.ts';
import { kubectlHelp } from './help.ts';
import { hiddenCharacterAdvice } from './hidden-characters.ts';
import { withPreferences } from './kuberc/apply.ts';
import { PartialPrint } from './printers/print-error.ts';
import { commandIn } from './revised.ts';
import { defineCommand, type KubectlCommand, Session } from './session.ts';

const NEWEST = defineCommand({
  name: 'kubectl',
  summary: 'Read and change the objects of a Kubernetes cluster',
  persistentFlags: GLOBAL_FLAGS,
  subcommands: COMMANDS,
  completeFlag: completeCommonFlag,
});

const trees = new Memo<KubectlCommand>(RELEASES.length);

/** The commands and flags of one release's kubectl. */
export function kubectlIn(release: Release): KubectlCommand {
  return trees.recall(release.minor, () => commandIn(release, NEWEST));
}

/** One that this release lacks has its default. */
function globalsOf(call: Call): GlobalFlags {
  return globalFlagsWith(call.inherited);
}

function reportFailure(io: Invocation, error: Error): void {
  if (error instanceof PartialPrint) io.out(error.output);
  if (error instanceof NoCredentialsError) io.out(error.prompt);
  const [first = ''] = io.args;
  // kubectl takes a word that it does not know for the name of a plugin.
  const seeksPlugin = error instanceof CommandLineError && error.kind === 'command' && first.startsWith('-');
  io.err(`${seeksPlugin ? `Error: flags cannot be placed before plugin name: ${first}` : errorText(error)}\n`);
}

async function run(context: ProgramContext, io: Invocation): Promise<number> {
  const warnings = new Set<string>();
  const warn = (message: string): void => {
    if (!warnings.has(message)) io.err(`Warning: ${message}\n`);
    warnings.add(message);
  };
  let session: Session | undefined;
  try {
    const release = releaseAt(kubectlVersion(context));
    const root = kubectlIn(release);
    const status = await execute(
      {
        root,
        help: kubectlHelp,
        open(call, commandPath): Session {
          const options = { context, globals: globalsOf(call), env: io.env, files: io.files, warn };
          session = new Session(options, io, commandPath, call);
          return session;
        },
      },
      { args: await withPreferences(root, io, release), out: io.out, err: io.err },
    );
    if (warnings.size === 0 || !session?.globals.warningsAsErrors) return status;
    throw new KubectlError(`${counted(warnings.size, 'warning')} received`);
  } catch (error) {
    if (!isReported(error)) throw error;
    reportFailure(io, error);
    if (context.coaching) io.err(hiddenCharacterAdvice(error, io.args, session?.sources ?? []));
    return 1;
  }
}

function complete(context: ProgramContext, request: CompletionRequest): string[] | undefined {
  const { env, files } = request;
  const open = (call: Call): ClusterAccess =>
    new ClusterAccess({ context, globals: globalsOf(call), env, files, warn: () => {} });
  const root = kubectlIn(releaseAt(kubectlVersion(context)));
  const candidates = attempt(() => completeCommandLine(root, request, open));
  return candidates instanceof Error ? [] : candidates;
}

export function createKubectl(context: ProgramContext): Program {
  return {
    name: 'kubectl',
    run: (io) => run(context, io),
    complete: (request) => complete(context, request),
  };
}
