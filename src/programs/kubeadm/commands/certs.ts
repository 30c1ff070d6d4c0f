import { dateParts } from '../../../base/dates.ts';
import type { Certificate } from '../../../base/pki/certificate.ts';
import { formatTable } from '../../../base/table.ts';
import { flag } from '../../command-line/flags.ts';
import { PKI_FOLDER, readClusterConfig } from '../cluster/configuration.ts';
import { CERTIFICATE_KEY_LENGTH } from '../cluster/shared-certificates.ts';
import { AUTHORITIES } from '../node/authorities.ts';
import { commandNameOf } from '../node/certificates.ts';
import { ADMIN_KUBECONFIG } from '../node/kubeconfigs.ts';
import { certificateAt, RENEWABLES, type Renewable, renew } from '../node/renewal.ts';
import { defineCommand, KUBECONFIG_FLAG, type KubeadmCommand, type Session } from '../session.ts';
import { KUBEADM_TAB_STOPS, timeLeft } from './printing.ts';

const FLAGS = { kubeconfig: KUBECONFIG_FLAG, certDir: flag.notSimulated('string', `keep ${PKI_FOLDER}`) };

/** Throws as the real one does for a user who may not read the kubeconfigs. */
function requireAccess({ io }: Session): void {
  if (io.files.stat(ADMIN_KUBECONFIG)) io.files.read(ADMIN_KUBECONFIG);
}

function expiryCells({ notAfter }: Certificate, now: number): string[] {
  const { month, day, year, clock } = dateParts(notAfter);
  return [`${month} ${day}, ${year} ${clock.slice(0, 5)} UTC`, timeLeft(notAfter - now)];
}

const checkExpiration = defineCommand({
  name: 'check-expiration',
  summary: 'Show when the certificates of this node expire',
  flags: { ...FLAGS, output: flag.notSimulated('string', 'read the table', { short: 'o' }) },
  run(session): void {
    const { machine, io } = session;
    requireAccess(session);
    const external = (authority: string): string =>
      machine.files.stat(`${PKI_FOLDER}/${authority}.key`) ? 'no' : 'yes';
    const row = (name: string, path: string, rest: string[]): string[] => {
      const certificate = certificateAt(machine, path);
      return certificate
        ? [name, ...expiryCells(certificate, io.now()), ...rest]
        : [`!MISSING! ${name}`, '', '', ...rest.map(() => '')];
    };
    const leaves = RENEWABLES.map(({ name, path, authority }) =>
      row(name, path, [commandNameOf(authority), external(authority)]),
    );
    const authorities = Object.keys(AUTHORITIES)
      .sort()
      .map((name) => row(commandNameOf(name), `${PKI_FOLDER}/${name}.crt`, [external(name)]));
    const rows = [
      ['CERTIFICATE', 'EXPIRES', 'RESIDUAL TIME', 'CERTIFICATE AUTHORITY', 'EXTERNALLY MANAGED'],
      ...leaves,
      [],
      ['CERTIFICATE AUTHORITY', 'EXPIRES', 'RESIDUAL TIME', 'EXTERNALLY MANAGED'],
      ...authorities,
    ];
    io.out(formatTable(rows, KUBEADM_TAB_STOPS));
  },
});

function renewCommand(name: string, chosen: readonly Renewable[]): KubeadmCommand {
  return defineCommand({
    name,
    summary: name === 'all' ? 'Renew all of them' : `Renew ${chosen[0]?.path}`,
    flags: FLAGS,
    run(session): void {
      requireAccess(session);
      const node = session.nodeFor(readClusterConfig({}, session.version));
      for (const each of chosen)
        session.say(renew(node, each) ? `certificate ${each.name} renewed` : `MISSING! certificate ${each.name}`);
      if (name !== 'all') return;
      session.say(
        '\nDone renewing certificates. You must restart the kube-apiserver, kube-controller-manager, kube-scheduler and etcd, so that they can use the new certificates.',
      );
    },
  });
}

export const certs = defineCommand({
  name: 'certs',
  aliases: ['certificates'],
  summary: "Look after the control plane's certificates",
  subcommands: [
    defineCommand({
      name: 'certificate-key',
      summary: 'Print a new key for --certificate-key',
      run: (session) => session.say(session.host.random.hex(CERTIFICATE_KEY_LENGTH)),
    }),
    checkExpiration,
    defineCommand({
      name: 'renew',
      summary: 'Sign certificates for another year',
      subcommands: [renewCommand('all', RENEWABLES), ...RENEWABLES.map((each) => renewCommand(each.name, [each]))],
    }),
  ],
});
