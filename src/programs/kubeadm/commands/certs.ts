import { SECOND, timestampOf } from '../../../base/clock.ts';
import { dateParts } from '../../../base/dates.ts';
import type { Certificate } from '../../../base/pki/certificate.ts';
import { formatTable } from '../../../base/table.ts';
import { flag } from '../../command-line/flags.ts';
import { PKI_FOLDER, readClusterConfig } from '../cluster/configuration.ts';
import { CERTIFICATE_KEY_LENGTH } from '../cluster/shared-certificates.ts';
import { fetchClusterConfig } from '../cluster/shared-config.ts';
import { failureText, KubeadmError } from '../kubeadm-error.ts';
import { AUTHORITIES } from '../node/authorities.ts';
import { commandNameOf } from '../node/certificates.ts';
import { ADMIN_KUBECONFIG } from '../node/kubeconfigs.ts';
import { certificateAt, RENEWABLES, type Renewable, renew } from '../node/renewal.ts';
import { defineCommand, KUBECONFIG_FLAG, type KubeadmCommand, type Session } from '../session.ts';
import { KUBEADM_TAB_STOPS, OUTPUT_FLAG, reportText, timeLeft } from './printing.ts';

const FLAGS = { kubeconfig: KUBECONFIG_FLAG, certDir: flag.notSimulated('string', `keep ${PKI_FOLDER}`) };

const DESCRIPTIONS: Readonly<Record<string, string>> = {
  'admin.conf': 'embedded in the kubeconfig file for the admin to use and for kubeadm itself',
  apiserver: 'for serving the Kubernetes API',
  'apiserver-etcd-client': 'the apiserver uses to access etcd',
  'apiserver-kubelet-client': 'for the API server to connect to kubelet',
  'controller-manager.conf': 'embedded in the kubeconfig file for the controller manager to use',
  'etcd-healthcheck-client': 'for liveness probes to healthcheck etcd',
  'etcd-peer': 'for etcd nodes to communicate with each other',
  'etcd-server': 'for serving etcd',
  'front-proxy-client': 'for the front proxy client',
  'scheduler.conf': 'embedded in the kubeconfig file for the scheduler manager to use',
  'super-admin.conf': 'embedded in the kubeconfig file for the super-admin',
};

/** The certificates are on the node's disk, so it goes on without an API server. */
function readConfiguration(session: Session, tag: string, kubeconfig: string): void {
  const { say, io } = session;
  if (!io.files.allows(kubeconfig, 'read')) return;
  session.announceReading(tag);
  try {
    fetchClusterConfig(session.clientFor(kubeconfig));
  } catch (error) {
    if (failureText(error) === undefined) throw error;
    say(`[${tag}] Error reading configuration from the Cluster. Falling back to default configuration`);
  }
  say('');
}

/** Throws as the real one does on a worker, and for a user who may not read the kubeconfigs. */
function requireAccess(session: Session): void {
  const isThere = (name: string): boolean => session.machine.files.stat(`${PKI_FOLDER}/${name}`) !== undefined;
  session.requireReadable(ADMIN_KUBECONFIG, `failed to load kubeConfig file ${ADMIN_KUBECONFIG}`);
  if (!isThere('ca.crt') || isThere('ca.key') || isThere('apiserver.crt')) return;
  const path = `${PKI_FOLDER}/apiserver.crt`;
  throw new KubeadmError(
    `Error checking external CA condition for ca certificate authority: failure loading certificate for API server: failed to load certificate: couldn't load the certificate file ${path}: open ${path}: no such file or directory`,
  );
}

interface Expiry {
  name: string;
  certificate: Certificate | undefined;
  caName?: string;
  externallyManaged: boolean;
}

function expiryCells({ notAfter }: Certificate, now: number): string[] {
  const { month, day, year, clock } = dateParts(notAfter);
  return [`${month} ${day}, ${year} ${clock.slice(0, 5)} UTC`, timeLeft(notAfter - now)];
}

function expiryRow({ name, certificate, caName, externallyManaged }: Expiry, now: number): string[] {
  const rest = [...(caName ? [caName] : []), externallyManaged ? 'yes' : 'no'];
  if (certificate) return [name, ...expiryCells(certificate, now), ...rest];
  return [`!MISSING! ${name}`, '', '', ...rest.map(() => '')];
}

function expiryReport({ certificate, ...facts }: Expiry, now: number): object {
  return {
    ...facts,
    expirationDate: certificate ? timestampOf(certificate.notAfter) : null,
    residualTime: certificate ? Math.floor((certificate.notAfter - now) / SECOND) : 0,
    missing: !certificate,
  };
}

const checkExpiration = defineCommand({
  name: 'check-expiration',
  summary: 'Show when the certificates of this node expire',
  flags: { ...FLAGS, output: OUTPUT_FLAG },
  run(session, { flags }): void {
    const { machine, io } = session;
    const now = io.now();
    if (flags.output === 'text') readConfiguration(session, 'check-expiration', flags.kubeconfig || ADMIN_KUBECONFIG);
    requireAccess(session);
    const expiryOf = (name: string, path: string, authority: string): Expiry => ({
      name,
      certificate: certificateAt(machine, path),
      externallyManaged: !machine.files.stat(`${PKI_FOLDER}/${authority}.key`),
    });
    const leaves = RENEWABLES.map(({ name, path, authority }) => ({
      ...expiryOf(name, path, authority),
      caName: commandNameOf(authority),
    }));
    const authorities = Object.keys(AUTHORITIES)
      .sort()
      .map((name) => expiryOf(commandNameOf(name), `${PKI_FOLDER}/${name}.crt`, name));
    if (flags.output !== 'text') {
      const certificates = leaves.map((each) => expiryReport(each, now));
      const certificateAuthorities = authorities.map((each) => expiryReport(each, now));
      io.out(reportText(flags.output, 'CertificateExpirationInfo', { certificates, certificateAuthorities }));
      return;
    }
    const rows = [
      ['CERTIFICATE', 'EXPIRES', 'RESIDUAL TIME', 'CERTIFICATE AUTHORITY', 'EXTERNALLY MANAGED'],
      ...leaves.map((each) => expiryRow(each, now)),
      [],
      ['CERTIFICATE AUTHORITY', 'EXPIRES', 'RESIDUAL TIME', 'EXTERNALLY MANAGED'],
      ...authorities.map((each) => expiryRow(each, now)),
    ];
    io.out(formatTable(rows, KUBEADM_TAB_STOPS));
  },
});

function renewCommand(name: string, chosen: readonly Renewable[]): KubeadmCommand {
  return defineCommand({
    name,
    summary: name === 'all' ? 'Renew all of them' : `Renew ${chosen[0]?.path}`,
    flags: FLAGS,
    run(session, { flags }): void {
      readConfiguration(session, 'renew', flags.kubeconfig || ADMIN_KUBECONFIG);
      requireAccess(session);
      const node = session.nodeFor(readClusterConfig({}, session.version));
      for (const each of chosen) {
        const subject = `certificate ${DESCRIPTIONS[each.name]}`;
        session.say(renew(node, each) ? `${subject} renewed` : `MISSING! ${subject}`);
      }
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
