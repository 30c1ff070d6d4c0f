import { goQuote } from '../../../../base/go-format.ts';
import { flag } from '../../../command-line/flags.ts';
import { KubectlError } from '../../errors.ts';
import { defineCommand, type KubectlCommand } from '../../session.ts';
import { ConfigFiles } from './config-files.ts';
import { fileFields } from './file-fields.ts';
import { completeEntry, soleOperand } from './operands.ts';

const NO_AUTHORITY = { 'certificate-authority': undefined, 'certificate-authority-data': undefined };

export const setCluster: KubectlCommand = defineCommand({
  name: 'set-cluster',
  summary: 'Add a cluster, or change some of its fields',
  usage: 'NAME [--server=URL] [--certificate-authority=FILE] [--embed-certs]',
  examples: [
    [
      'Name a server and the authority that signed its certificate',
      'kubectl config set-cluster lab --server=https://controlplane:6443 --certificate-authority=ca.crt --embed-certs',
    ],
  ],
  flags: {
    server: flag.string('The URL of the API server.'),
    certificateAuthority: flag.string("A file with the certificate that signed the server's.", { values: 'files' }),
    embedCerts: flag.bool("Store the file's content in place of its path."),
    insecureSkipTlsVerify: flag.bool('Trust the server without checking its certificate.'),
    tlsServerName: flag.string("The name to expect in the server's certificate."),
    proxyUrl: flag.string('A proxy to reach the server through.'),
  },
  complete: completeEntry('cluster'),
  run(session, { args, flags, given }): void {
    const name = soleOperand(session, setCluster, args);
    const { certificateAuthority: authority, insecureSkipTlsVerify: insecure, embedCerts } = flags;
    if (!name) throw new KubectlError('you must specify a non-empty cluster name');
    if (insecure && authority)
      throw new KubectlError('you cannot specify a certificate authority and insecure mode at the same time');
    if (embedCerts && !authority) throw new KubectlError('you must specify a --certificate-authority to embed');
    // A server's name belongs to the old server, and an authority and insecure mode each put an end to the other.
    new ConfigFiles(session).update('cluster', name, {
      ...(given('server') && { server: flags.server, 'tls-server-name': undefined }),
      ...(given('tlsServerName') && { 'tls-server-name': flags.tlsServerName }),
      ...(given('proxyUrl') && { 'proxy-url': flags.proxyUrl }),
      ...((given('insecureSkipTlsVerify') || authority) && { 'insecure-skip-tls-verify': insecure }),
      ...(insecure && NO_AUTHORITY),
      ...(given('certificateAuthority') && fileFields(session.files, 'certificate-authority', authority, embedCerts)),
    });
    session.io.out(`Cluster ${goQuote(name)} set.\n`);
  },
});
