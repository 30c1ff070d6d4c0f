import { fromBase64 } from '../../../base/base64.ts';
import { DAY } from '../../../base/clock.ts';
import { formatTable } from '../../../base/table.ts';
import type { Secret } from '../../../kube/api/generated/types.ts';
import { TOKEN_TYPE } from '../../../kube/control-plane/token-cleaner.ts';
import { flag } from '../../command-line/flags.ts';
import { SYSTEM_NAMESPACE } from '../cluster/objects.ts';
import { JOINING_NODES } from '../cluster/shared-config.ts';
import { createToken, generateToken, joinWords, TOKEN_USAGES, tokenRef } from '../cluster/tokens.ts';
import { explaining, KubeadmError } from '../kubeadm-error.ts';
import { defineCommand, KUBECONFIG_FLAG as kubeconfig } from '../session.ts';
import { KUBEADM_TAB_STOPS, timeLeft } from './printing.ts';

const create = defineCommand({
  name: 'create',
  summary: 'Make a bootstrap token',
  usage: '[token]',
  flags: {
    kubeconfig,
    certificateKey: flag.string('Print the command for a control-plane node, with this key.'),
    description: flag.string('What the token is for.'),
    groups: flag.stringSlice('The groups that it authenticates as.', { default: [JOINING_NODES] }),
    printJoinCommand: flag.bool('Print the whole kubeadm join command.'),
    ttl: flag.duration('How long it lasts; 0 is for ever.', { default: DAY }),
    usages: flag.stringSlice('What it may be used for.', { default: TOKEN_USAGES }),
  },
  run(session, { args, flags }): void {
    const { certificateKey, ttl } = flags;
    if (certificateKey && !flags.printJoinCommand)
      throw new KubeadmError('cannot use --certificate-key without --print-join-command');
    const access = session.loadKubeconfig(session.usualKubeconfig(flags.kubeconfig));
    const token = args[0] ?? generateToken(session.host.random);
    createToken(session.connect(access), { ...flags, token, expiresAt: ttl > 0 ? session.io.now() + ttl : undefined });
    const command = joinWords(access.server, token, access.credentials.certificateAuthority ?? '').join(' ');
    const asControlPlane = certificateKey && `--control-plane --certificate-key ${certificateKey}`;
    session.say(flags.printJoinCommand ? `${command} ${asControlPlane}` : token);
  },
});

function tokenRow({ data = {} }: Secret, now: number): string[] {
  const field = (key: string): string => fromBase64(data[key]);
  const expires = field('expiration');
  const usages = TOKEN_USAGES.filter((usage) => field(`usage-bootstrap-${usage}`) === 'true').sort();
  return [
    `${field('token-id')}.${field('token-secret')}`,
    expires ? timeLeft(Date.parse(expires) - now) : '<forever>',
    expires || '<never>',
    ...[usages.join(), field('description'), field('auth-extra-groups')].map((text) => text || '<none>'),
  ];
}

const list = defineCommand({
  name: 'list',
  summary: 'List the bootstrap tokens',
  flags: { kubeconfig, output: flag.notSimulated('string', 'read the table', { short: 'o' }) },
  run(session, { flags }): void {
    const secrets = session.clientFor(session.usualKubeconfig(flags.kubeconfig)).list('secrets', SYSTEM_NAMESPACE);
    const rows = secrets.filter(({ type }) => type === TOKEN_TYPE).map((secret) => tokenRow(secret, session.io.now()));
    const heading = ['TOKEN', 'TTL', 'EXPIRES', 'USAGES', 'DESCRIPTION', 'EXTRA GROUPS'];
    if (rows.length > 0) session.io.out(formatTable([heading, ...rows], KUBEADM_TAB_STOPS));
  },
});

const remove = defineCommand({
  name: 'delete',
  summary: 'Delete bootstrap tokens',
  usage: 'TOKEN...',
  flags: { kubeconfig },
  async run(session, { args, flags }): Promise<void> {
    if (args.length === 0)
      throw new KubeadmError('missing argument; \'token delete\' is missing token of form "[a-z0-9]{6}"');
    const client = session.clientFor(session.usualKubeconfig(flags.kubeconfig));
    for (const [id = ''] of args.map((arg) => arg.split('.'))) {
      await explaining(`failed to delete bootstrap token "${id}"`, () => client.delete('secrets', tokenRef(id)));
      session.say(`bootstrap token "${id}" deleted`);
    }
  },
});

const generate = defineCommand({
  name: 'generate',
  summary: 'Print a token without storing it',
  run: (session) => session.say(generateToken(session.host.random)),
});

export const token = defineCommand({
  name: 'token',
  summary: 'Manage bootstrap tokens',
  subcommands: [create, remove, generate, list],
});
