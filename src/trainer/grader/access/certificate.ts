import * as z from 'zod';
import { fromBase64 } from '../../../base/base64.ts';
import { parseCertificate, parseCertificates } from '../../../base/pki/certificate.ts';
import { commonNameOf, valuesOf } from '../../../base/pki/name.ts';
import { certificateProblem } from '../../../base/pki/verify.ts';
import { clusterCaOf } from '../../../kube/controllers/access/cluster-ca.ts';
import { listed } from '../../wording.ts';
import { describeFile, fileFields, requireFile } from '../files/machine-file.ts';
import { defineProbe, Missing, oneOrMore } from '../probe.ts';

const describeHolder = (user: string, groups: readonly string[]): string =>
  `a certificate for ${user}${groups.length > 0 ? ` in ${listed(groups)}` : ''}`;

export const certificate = defineProbe({
  name: 'certificate',
  summary: 'A file holds a client certificate that the cluster accepts, for a user in just these groups.',
  schema: z.strictObject({ ...fileFields, user: z.string(), groups: oneOrMore(z.string()).default([]) }),
  wanted: (args) => `${describeFile(args)} holding ${describeHolder(args.user, args.groups)}`,
  observe(args, scene) {
    const text = requireFile(args, scene);
    const found = parseCertificate(text);
    const isEncoded = parseCertificate(fromBase64(text)) !== undefined;
    if (!found) throw new Missing('it holds no certificate', isEncoded ? 'It is still encoded as base64.' : undefined);
    const problem = certificateProblem(found, {
      authorities: parseCertificates(clusterCaOf(scene.view)),
      now: scene.now,
      usage: 'client auth',
    });
    const holder = describeHolder(commonNameOf(found.subject), valuesOf(found.subject, 'O').sort());
    return {
      passed: !problem && holder === describeHolder(args.user, args.groups.toSorted()),
      found: problem ?? holder,
    };
  },
});
