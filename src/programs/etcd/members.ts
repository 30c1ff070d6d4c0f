import { EtcdError, writeOut } from './common.ts';
import { define } from './session.ts';

export const listMembers = define({
  name: 'list',
  summary: 'List the members',
  async run(session): Promise<void> {
    const members = [...(await session.connect()).database.members.values()];
    const rows = members.map(({ id, name, peerUrl, clientUrl }) => ({
      id,
      status: 'started',
      name,
      peerAddrs: peerUrl,
      clientAddrs: clientUrl,
      isLearner: false,
    }));
    writeOut(session.io, session.format, rows);
  },
});

export const removeMember = define({
  name: 'remove',
  summary: 'Take a member out of the cluster',
  usage: 'ID',
  async run(session, { args: [id = ''] }): Promise<void> {
    const { members } = (await session.connect()).database;
    if (!members.has(id)) throw new EtcdError('etcdserver: member not found');
    if (members.size === 1)
      throw new EtcdError('etcdserver: re-configuration failed due to not enough started members');
    members.delete(id);
    session.membersChanged();
    session.io.out(`Member ${id} removed from cluster\n`);
  },
});
