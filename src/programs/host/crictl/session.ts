import { hash } from 'node:crypto';
import { NotSimulated } from '../../../base/not-simulated.ts';
import { formatTable } from '../../../base/table.ts';
import { toYaml } from '../../../base/yaml/write.ts';
import type { Pod } from '../../../kube/api/generated/types.ts';
import type { RuntimeContainer } from '../../../kube/api/node-agent.ts';
import { runtimeProblem } from '../../../kube/kubelet/service/runtime-socket.ts';
import type { Invocation } from '../../../shell/program.ts';
import { commandDefiner } from '../../command-line/command.ts';
import { type FlagValues, flag } from '../../command-line/flags.ts';
import { type Host, isRoot, print } from '../host-command.ts';
import { defaultEndpoint } from './settings.ts';

const SHORT_ID = 13;

export class CrictlError extends Error {}

export const idOf = ({ id }: RuntimeContainer): string => id.replace(/^\w+:\/\//, '');
export const sandboxIdOf = ({ metadata }: Pod): string => hash('sha256', metadata.uid);
export const isRunning = ({ exitCode }: RuntimeContainer): boolean => exitCode === undefined;

export const shownId = (id: string, { noTrunc }: ListFlags): string =>
  noTrunc ? id : id.replace(/^sha256:/, '').slice(0, SHORT_ID);

export const OUTPUT_FLAG = flag.string('Print as json or yaml.', { short: 'o', values: ['json', 'yaml'] });

export const LIST_FLAGS = {
  noTrunc: flag.bool('Show whole ids.'),
  output: OUTPUT_FLAG,
  quiet: flag.bool('Print only the ids.', { short: 'q' }),
};

type ListFlags = FlagValues<typeof LIST_FLAGS>;
type Rows = readonly (readonly (string | number)[])[];

/** What the containers of one Pod share. */
export interface Sandbox {
  id: string;
  pod: Pod;
  createdAt: number;
  containers: RuntimeContainer[];
}

/** The start of an id is enough. */
function findById<Item>(kind: string, id: string | undefined, items: Item[], idOfItem: (item: Item) => string): Item {
  if (!id) throw new CrictlError('ID cannot be empty');
  const [found, other] = items.filter((item) => idOfItem(item).startsWith(id));
  if (found && !other) return found;
  const why = other ? 'multiple IDs found with provided prefix' : 'not found';
  throw new CrictlError(`rpc error: code = NotFound desc = an error occurred when try to find ${kind} "${id}": ${why}`);
}

/** One run of crictl. */
export class Session {
  readonly io: Invocation;
  readonly host: Host;
  readonly #endpoint: string;

  constructor(io: Invocation, host: Host, endpoint: string) {
    this.io = io;
    this.host = host;
    this.#endpoint = endpoint || io.env.CONTAINER_RUNTIME_ENDPOINT || defaultEndpoint(host.machine.files);
  }

  /** Newest first. Throws where the runtime does not answer. */
  containers(): RuntimeContainer[] {
    const { machine, agent } = this.host;
    const problem = runtimeProblem(machine, this.#endpoint);
    if (problem) throw new CrictlError(`validate service connection: ${problem}`);
    if (!isRoot(this.io))
      throw new CrictlError(
        'validate service connection: dial unix /run/containerd/containerd.sock: connect: permission denied',
      );
    return agent
      .containersOn(machine.hostname)
      .toReversed()
      .sort((a, b) => b.startedAt - a.startedAt);
  }

  container(id: string | undefined): RuntimeContainer {
    return findById('container', id, this.containers(), idOf);
  }

  /** Newest first. */
  sandboxes(): Sandbox[] {
    const byId = new Map<string, Sandbox>();
    for (const container of this.containers().reverse()) {
      const { pod, startedAt } = container;
      const id = sandboxIdOf(pod);
      const sandbox = byId.get(id) ?? { id, pod, createdAt: startedAt, containers: [] };
      sandbox.containers.push(container);
      byId.set(id, sandbox);
    }
    return [...byId.values()].reverse();
  }

  sandbox(id: string | undefined): Sandbox {
    return findById('sandbox', id, this.sandboxes(), (sandbox) => sandbox.id);
  }

  /** In the form that the flags ask for. */
  printList({ output, quiet }: ListFlags, list: { object: object; ids: string[]; table: Rows }): void {
    if (output && output !== 'table') this.printObject(list.object, output);
    else if (quiet) print(this.io, list.ids);
    else this.printTable(list.table);
  }

  printTable(rows: Rows): void {
    this.io.out(formatTable(rows, { minWidth: 20, padding: 3 }));
  }

  /** As JSON by default. */
  printObject(value: object, format: string): void {
    if (format === 'yaml') this.io.out(`${toYaml(value)}\n`);
    else if (format === 'json' || format === '') this.io.out(`${JSON.stringify(value, undefined, 2)}\n`);
    else if (format === 'table' || format === 'go-template')
      throw new NotSimulated(`crictl --output ${format}`, 'use json with jq, or yaml');
    else throw new CrictlError(`unsupported output format "${format}"`);
  }
}

export const define = commandDefiner<Session, Host>();
