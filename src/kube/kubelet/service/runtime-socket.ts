import type { Machine } from '../../../machine/machine.ts';
import { CONTAINERD_SOCKET, CRI_SERVICE, runtimeStatusOf } from '../../../machine/systemd/containerd.ts';

/** Why a client of the container runtime cannot use an endpoint; undefined where it can. */
export function runtimeProblem({ files }: Machine, endpoint: string): string | undefined {
  const socket = endpoint.replace(/^unix:\/\//, '');
  const failure = `validate CRI v1 runtime API for endpoint "${endpoint}": rpc error: code =`;
  if (files.stat(socket)?.kind !== 'file' || files.realPath(socket) !== CONTAINERD_SOCKET) {
    const dial = `transport: Error while dialing: dial unix ${socket}: connect: no such file or directory`;
    return `${failure} Unavailable desc = connection error: desc = "${dial}"`;
  }
  return runtimeStatusOf(files)?.servesCri
    ? undefined
    : `${failure} Unimplemented desc = unknown service ${CRI_SERVICE}`;
}
