import * as z from 'zod';
import { DATABASE_FILE } from '../../../kube/control-plane/etcd/databases.ts';
import { readerOf } from '../../../kube/kubelet/service/client-config.ts';
import { clauses, listed } from '../../wording.ts';
import { defineProbe, Missing, oneOrMore } from '../probe.ts';
import { hostField, machineOf, onHost, unlessAmiss } from './machine.ts';

export const etcd = defineProbe({
  name: 'etcd',
  summary: "etcd has a majority, just some members, and the cluster's data in a folder.",
  schema: z.strictObject({
    members: oneOrMore(z.string()).optional().describe('The names of all its members.'),
    dataDir: z.string().startsWith('/').optional().describe('The folder on the host, whatever the container calls it.'),
    host: hostField,
  }),
  wanted: ({ members, dataDir, host }) =>
    clauses(
      'etcd with a majority',
      members && `with just the members ${listed(members)}`,
      dataDir && `serving the data in ${dataDir}${onHost(host)}`,
    ),
  observe({ members, dataDir, ...place }, scene) {
    const servers = scene.world.controlPlane.etcd;
    const { live } = servers.databases;
    if (!live || !servers.leaderOf(live)) throw new Missing('it is down, or has no majority');
    const names = [...live.members.values()].map(({ name }) => name).sort();
    const file = dataDir && readerOf(machineOf(place, scene))(`${dataDir}/${DATABASE_FILE}`);
    return unlessAmiss([
      members && members.toSorted().join() !== names.join() && `its members are ${listed(names)}`,
      servers.databases.discrepancies.size > 0 &&
        'the API server was not restarted after its data changed, so it still serves the earlier state',
      dataDir && !file && `${dataDir} holds no database`,
      file && servers.databases.databaseIn(file) !== live && `the cluster does not use the database in ${dataDir}`,
    ]);
  },
});
