import * as z from 'zod';
import { runtimeProblem } from '../../../kube/kubelet/service/runtime-socket.ts';
import { runtimeStatusOf } from '../../../machine/systemd/containerd.ts';
import { defaultEndpoint } from '../../../programs/host/crictl/settings.ts';
import { clauses } from '../../wording.ts';
import { defineProbe, Missing } from '../probe.ts';
import { hostField, machineOf, onHost, unlessAmiss } from './machine.ts';

export const runtime = defineProbe({
  name: 'runtime',
  summary: 'containerd runs and serves the CRI, having started with a cgroup driver.',
  schema: z.strictObject({
    host: hostField,
    cgroupDriver: z.enum(['systemd', 'cgroupfs']).optional(),
    crictl: z.literal(true).optional().describe('crictl reaches it without flags.'),
  }),
  wanted: ({ host, cgroupDriver, crictl }) =>
    clauses(
      `containerd serving the CRI${onHost(host)}`,
      cgroupDriver && `with the ${cgroupDriver} cgroup driver`,
      crictl && 'where crictl looks for it',
    ),
  observe({ cgroupDriver, crictl, ...place }, scene) {
    const machine = machineOf(place, scene);
    const status = runtimeStatusOf(machine.files);
    const endpoint = defaultEndpoint(machine.files);
    if (!status) throw new Missing('containerd is not running');
    return unlessAmiss([
      !status.servesCri && 'it started with its CRI plugin disabled',
      cgroupDriver && status.cgroupDriver !== cgroupDriver && `it started with the ${status.cgroupDriver} driver`,
      crictl && runtimeProblem(machine, endpoint) && `crictl finds no runtime at ${endpoint}`,
    ]);
  },
});
