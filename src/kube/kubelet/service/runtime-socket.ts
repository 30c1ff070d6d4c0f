import type { Machine } from '../../../machine/machine.ts';

/** Why a client of the container runtime cannot use an endpoint; undefined where it can. */
export function runtimeProblem({ services }: Machine, endpoint: string): string | undefined {
  const socket = endpoint.replace(/^unix:\/\//, '');
  if (/^(\/var)?\/run\/containerd\/containerd\.sock$/.test(socket) && services.isActive('containerd')) return undefined;
  const dial = `transport: Error while dialing: dial unix ${socket}: connect: no such file or directory`;
  return `validate CRI v1 runtime API for endpoint "${endpoint}": rpc error: code = Unavailable desc = connection error: desc = "${dial}"`;
}
