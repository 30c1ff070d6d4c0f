import type { EtcdServer } from '../../kube/control-plane/etcd/etcd.ts';
import { BAD_ARGUMENTS, EtcdError } from './common.ts';
import { clusterIdOf, headerOf, idNumber, writeOut } from './printing.ts';
import { define, type Session } from './session.ts';

function membersReport({ etcd, wantsHex }: Session, server: EtcdServer): object {
  const { database, member } = server;
  const hexIds = wantsHex && { cluster_id: clusterIdOf(database), member_id: member.id };
  return {
    header: { ...headerOf(etcd, server), revision: undefined, ...hexIds },
    members: [...database.members.values()].map(({ id, name, peerUrl, clientUrl }) => ({
      ID: wantsHex ? id : idNumber(id),
      name,
      peerURLs: peerUrl.split(','),
      clientURLs: clientUrl.split(','),
    })),
  };
}

export const listMembers = define({
  name: 'list',
  summary: 'List the members',
  async run(session): Promise<void> {
    const server = await session.connect();
    const rows = [...server.database.members.values()].map(({ id, name, peerUrl, clientUrl }) => ({
      id,
      status: 'started',
      name,
      peerAddrs: peerUrl,
      clientAddrs: clientUrl,
      isLearner: false,
    }));
    writeOut(session, { json: membersReport(session, server), rows });
  },
});

export const removeMember = define({
  name: 'remove',
  summary: 'Take a member out of the cluster',
  usage: 'ID',
  async run(session, { args: [id] }): Promise<void> {
    if (!id) throw new EtcdError('member ID is not provided', BAD_ARGUMENTS);
    if (!/^[\da-f]+$/i.test(id)) {
      throw new EtcdError(
        `bad member ID arg (strconv.ParseUint: parsing "${id}": invalid syntax), expecting ID in Hex`,
        BAD_ARGUMENTS,
      );
    }
    const server = await session.connect();
    const { members } = server.database;
    if (!members.has(id)) session.refuse('NotFound', 'etcdserver: member not found');
    if (members.size === 1)
      session.refuse('Unknown', 'etcdserver: re-configuration failed due to not enough started members');
    const lines = [`Member ${id} removed from cluster ${clusterIdOf(server.database)}`];
    members.delete(id);
    session.membersChanged();
    writeOut(session, { json: membersReport(session, server), lines });
  },
});
