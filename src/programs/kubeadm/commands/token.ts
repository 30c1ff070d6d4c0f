import { fromBase64 } from '../../../base/base64.ts';
import { DAY } from '../../../base/clock.ts';
import { joinErrors } from '../../../base/go-format.ts';
import { Regex } from '../../../base/regex.ts';
import { formatTable } from '../../../base/table.ts';
import type { Secret } from '../../../kube/api/generated/types.ts';
import { TOKEN_TYPE } from '../../../kube/control-plane/token-cleaner.ts';
import { flag } from '../../command-line/flags.ts';
import { SYSTEM_NAMESPACE } from '../cluster/objects.ts';
import { JOINING_NODES } from '../cluster/shared-config.ts';
import { createToken, generateToken, joinWords, TOKEN_USAGES, tokenRef } from '../cluster/tokens.ts';
import { explaining, KubeadmError } from '../kubeadm-error.ts';
import { defineCommand, KUBECONFIG_FLAG as kubeconfig } from '../session.ts';
import { KUBEADM_TAB_STOPS, OUTPUT_FLAG, reportText, timeLeft } from './printing.ts';

const GROUP_FORM = 'system:bootstrappers:[a-z0-9:-]{0,255}[a-z0-9]';

function checkToken({ usages, groups }: { usages: readonly string[]; groups: readonly string[] }): void {
  const invalid = (field: string, value: readonly string[], why: string): string =>
    `bootstrapTokens.0.${field}: Invalid value: ${JSON.stringify(value)}: ${why}`;
  const wrongUsages = usages.filter((usage) => !TOKEN_USAGES.includes(usage));
  const wrongGroups = groups.filter((group) => !new Regex(`^${GROUP_FORM}$`).test(group));
  const problems = wrongGroups.map((group) =>
    invalid('groups', groups, `bootstrap group "${group}" is invalid (must match \\A${GROUP_FORM}\\z)`),
  );
  if (groups.length > 0 && !usages.includes('authentication'))
    problems.unshift(
      invalid('groups', groups, 'token groups cannot be specified unless --usages includes "authentication"'),
    );
  if (wrongUsages.length > 0) {
    const why = `invalid bootstrap token usage string: ${wrongUsages.join()}, valid usage options: ${TOKEN_USAGES.join()}`;
    problems.unshift(invalid('usages', usages, why));
  }
  if (problems.length > 0) throw new KubeadmError(joinErrors(problems));
}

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
    checkToken(flags);
    const access = session.loadKubeconfig(session.usualKubeconfig(flags.kubeconfig));
    const token = args[0] ?? generateToken(session.host.random);
    createToken(session.connect(access), { ...flags, token, expiresAt: ttl > 0 ? session.io.now() + ttl : undefined });
    const command = joinWords(access.server, token, access.credentials.certificateAuthority ?? '').join(' ');
    const asControlPlane = certificateKey && `--control-plane --certificate-key ${certificateKey}`;
    session.say(flags.printJoinCommand ? `${command} ${asControlPlane}` : token);
  },
});

interface TokenReport {
  token: string;
  description: string | undefined;
  expires: string | undefined;
  usages: string[];
  groups: string[] | undefined;
}

function reportOf({ data = {} }: Secret): TokenReport {
  const field = (key: string): string | undefined => fromBase64(data[key]) || undefined;
  return {
    token: `${field('token-id')}.${field('token-secret')}`,
    description: field('description'),
    expires: field('expiration'),
    usages: TOKEN_USAGES.filter((usage) => field(`usage-bootstrap-${usage}`) === 'true').sort(),
    groups: field('auth-extra-groups')?.split(','),
  };
}

function tokenRow({ token, expires, usages, description, groups }: TokenReport, now: number): string[] {
  return [
    token,
    expires ? timeLeft(Date.parse(expires) - now) : '<forever>',
    expires ?? '<never>',
    ...[usages.join(), description, groups?.join()].map((text) => text || '<none>'),
  ];
}

const list = defineCommand({
  name: 'list',
  summary: 'List the bootstrap tokens',
  flags: { kubeconfig, output: OUTPUT_FLAG },
  run(session, { flags }): void {
    const { io } = session;
    const secrets = session.clientFor(session.usualKubeconfig(flags.kubeconfig)).list('secrets', SYSTEM_NAMESPACE);
    const tokens = secrets.filter(({ type }) => type === TOKEN_TYPE).map(reportOf);
    const rows = tokens.map((each) => tokenRow(each, io.now()));
    const heading = ['TOKEN', 'TTL', 'EXPIRES', 'USAGES', 'DESCRIPTION', 'EXTRA GROUPS'];
    if (flags.output !== 'text') {
      const reports = tokens.map((each) => reportText(flags.output, 'BootstrapToken', each));
      io.out(reports.join(flags.output === 'yaml' ? '---\n' : ''));
    } else if (rows.length > 0) io.out(formatTable([heading, ...rows], KUBEADM_TAB_STOPS));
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
    for (const arg of args) {
      const id = /^([a-z0-9]{6})(\.[a-z0-9]{16})?$/.exec(arg)?.[1];
      if (!id) {
        throw new KubeadmError(
          String.raw`given token didn't match pattern "\\A([a-z0-9]{6})\\.([a-z0-9]{16})\\z" or "\\A([a-z0-9]{6})\\z"`,
        );
      }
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
