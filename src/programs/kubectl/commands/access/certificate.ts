import { SIGNING_REQUESTS } from '../../../../kube/api/access/signing-requests.ts';
import type { CertificateSigningRequest } from '../../../../kube/api/generated/types.ts';
import { conditionOf } from '../../../../kube/api/objects.ts';
import { flag } from '../../../command-line/flags.ts';
import { completeNames } from '../../completion.ts';
import { KubectlError } from '../../errors.ts';
import { FILE_FLAGS, PRINT_FLAGS } from '../../flags.ts';
import { createReport } from '../../output.ts';
import { findResources, visitEach } from '../../resources/select.ts';
import { namesFiles } from '../../resources/sources.ts';
import { defineCommand, type KubectlCommand } from '../../session.ts';

interface Verdict {
  name: string;
  type: string;
  opposite: string;
  reason: string;
}

function verdictCommand({ name, type, opposite, reason }: Verdict, summary: string): KubectlCommand {
  const done = type.toLowerCase();
  const condition = { type, status: 'True', reason, message: `This CSR was ${done} by kubectl certificate ${name}.` };
  return defineCommand({
    name,
    summary,
    usage: '(-f FILENAME | NAME)',
    examples: [[`${summary} called dev`, `kubectl certificate ${name} dev`]],
    flags: {
      ...PRINT_FLAGS,
      ...FILE_FLAGS,
      force: flag.withoutEffect('bool', `Send the update even if it is already ${done}.`),
    },
    complete: completeNames(SIGNING_REQUESTS),
    async run(session, { args, flags }): Promise<void> {
      if (args.length === 0 && !namesFiles(flags))
        throw new KubectlError('one or more CSRs must be specified as <name> or -f <filename>');
      const report = createReport(session, flags);
      const pairs = args.map((arg) => (arg.includes('/') ? arg : `${SIGNING_REQUESTS}/${arg}`));
      await visitEach(await findResources(session, { ...flags, args: pairs }), (resource) => {
        if (resource.type.key !== SIGNING_REQUESTS)
          throw new KubectlError(
            `can only handle certificates.k8s.io CertificateSigningRequest objects, got ${resource.type.kind}`,
          );
        const request = resource.object as CertificateSigningRequest;
        if (conditionOf(request.status, opposite))
          throw new KubectlError(`certificate signing request "${resource.name}" is already ${opposite}`);
        const addVerdict = ({ status }: CertificateSigningRequest): void => {
          if (!conditionOf(status, type)) status.conditions = [...(status.conditions ?? []), condition];
        };
        report(session.client.modify(SIGNING_REQUESTS, request, addVerdict, 'approval'), done);
      });
    },
  });
}

export const certificate = defineCommand({
  name: 'certificate',
  summary: 'Approve or deny signing requests',
  subcommands: [
    verdictCommand(
      { name: 'approve', type: 'Approved', opposite: 'Denied', reason: 'KubectlApprove' },
      'Approve a signing request',
    ),
    verdictCommand(
      { name: 'deny', type: 'Denied', opposite: 'Approved', reason: 'KubectlDeny' },
      'Deny a signing request',
    ),
  ],
});
