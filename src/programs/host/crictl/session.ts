import { createHash } from 'node:crypto';
import { formatTable } from '../../../base/table.ts';
import type { Pod } from '../../../kube/api/generated/types.ts';
import type { RuntimeContainer } from '../../../kube/api/node-agent.ts';
import { runtimeProblem } from '../../../kube/kubelet/service/runtime-socket.ts';
import type { Invocation } from '../../../shell/program.ts';
import { commandDefiner } from '../../command-line/command.ts';
import { type Host, isRoot } from '../host-command.ts';
import { defaultEndpoint } from './settings.ts';

const SHORT_ID = 13;

export class CrictlError extends Error {}

export const digestOf = (text: string): string => createHash('sha256').update(text).digest('hex');
export const idOf = ({ id }: RuntimeContainer): string => id.replace(/^\w+:\/\//, '');
export const sandboxIdOf = ({ metadata }: Pod): string => digestOf(metadata.uid);
export const shortId = (id: string): string => id.slice(0, SHORT_ID);

export function labelsOf({ name, pod: { metadata } }: RuntimeContainer): Record<string, string | undefined> {
  return {
    'io.kubernetes.container.name': name,
    'io.kubernetes.pod.name': metadata.name,
    'io.kubernetes.pod.namespace': metadata.namespace,
    'io.kubernetes.pod.uid': metadata.uid,
  };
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

  /** The start of an id is enough. */
  container(id: string | undefined): RuntimeContainer {
    if (!id) throw new CrictlError('ID cannot be empty');
    const [found, other] = this.containers().filter((container) => idOf(container).startsWith(id));
    if (found && !other) return found;
    const why = other ? 'multiple IDs found with provided prefix' : 'not found';
    throw new CrictlError(
      `rpc error: code = NotFound desc = an error occurred when try to find container "${id}": ${why}`,
    );
  }

  printTable(rows: readonly (readonly (string | number)[])[]): void {
    this.io.out(formatTable(rows, { minWidth: 20, padding: 3 }));
  }

  printJson(value: unknown): void {
    this.io.out(`${JSON.stringify(value, undefined, 2)}\n`);
  }
}

export const define = commandDefiner<Session, Host>();
