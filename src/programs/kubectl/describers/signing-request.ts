import { SECOND } from '../../../base/clock.ts';
import { humanAge } from '../../../base/duration.ts';
import { commonNameOf, valuesOf } from '../../../base/pki/name.ts';
import { requestOf } from '../../../kube/api/access/signing-requests.ts';
import type { CertificateSigningRequest } from '../../../kube/api/generated/types.ts';
import { signingStatusText } from '../printers/columns/access.ts';
import { labelsText } from '../printers/columns/column.ts';
import { eventsSection } from './events.ts';
import { type DescribeContext, fields, indent, type Lines, longTime } from './layout.ts';

const SUBJECT_PARTS = {
  Organization: 'O',
  'Organizational Unit': 'OU',
  Country: 'C',
  Locality: 'L',
  Province: 'ST',
  StreetAddress: 'street',
};

function listLines(title: string, values: readonly string[] = []): Lines {
  return values.map((value, index) => `${index === 0 ? `${title}:` : ''}\t${value}`);
}

export function describeSigningRequest(object: CertificateSigningRequest, context: DescribeContext): Lines {
  const { metadata, spec } = object;
  const { subject = [], dnsNames, addresses } = requestOf(object) ?? {};
  const subjectLines = [
    ...fields({ 'Common Name': commonNameOf(subject), 'Serial Number': valuesOf(subject, 'serialNumber').join() }),
    ...Object.entries(SUBJECT_PARTS).flatMap(([title, attribute]) => listLines(title, valuesOf(subject, attribute))),
  ];
  const altNames = [...listLines('DNS Names', dnsNames), ...listLines('IP Addresses', addresses)];
  return [
    ...fields({
      Name: metadata.name,
      Labels: labelsText(metadata.labels),
      Annotations: labelsText(metadata.annotations),
      CreationTimestamp: longTime(metadata.creationTimestamp),
      'Requesting User': spec.username,
      Signer: spec.signerName,
      'Requested Duration': spec.expirationSeconds && humanAge(spec.expirationSeconds * SECOND),
      Status: signingStatusText(object),
    }),
    'Subject:',
    ...indent(subjectLines, '\t'),
    ...(altNames.length > 0 ? ['Subject Alternative Names:', ...indent(altNames, '\t')] : []),
    ...eventsSection(object, context),
  ];
}
