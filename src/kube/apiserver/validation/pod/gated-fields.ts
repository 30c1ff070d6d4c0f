// The fields of a Pod that only later releases keep. An earlier server has dropped them by now.

import { dnsSubdomainProblems } from '../../../../base/names.ts';
import type { Release } from '../../../../releases/index.ts';
import type { Container, FileKeySelector, PodSpec } from '../../../api/generated/types.ts';
import type { FieldPath } from '../field-path.ts';
import { backstepProblems } from './volume-files.ts';

const LONGEST_HOSTNAME = 64;

function validateRestarts(
  { restartPolicy, restartPolicyRules: rules }: Container,
  at: FieldPath,
  release: Release,
): void {
  at.child('restartPolicy').oneOf(restartPolicy, ['Always', 'Never', 'OnFailure']);
  if (rules && !restartPolicy)
    at.child('restartPolicy').required('must specify restartPolicy when restart rules are used');
  const actions = release.has('restartAllContainers') ? ['Restart', 'RestartAllContainers'] : ['Restart'];
  at.child('restartPolicyRules').each(rules, ({ action = '', exitCodes }, place) => {
    place.child('action').oneOf(action, actions);
    if (exitCodes) place.child('exitCodes.operator').oneOf(exitCodes.operator ?? '', ['In', 'NotIn']);
    else place.child('exitCodes').required('must be specified');
  });
}

function validateFileKey(selector: FileKeySelector, { volumes = [] }: PodSpec, at: FieldPath): void {
  const { volumeName = '', path = '' } = selector;
  for (const field of ['key', 'volumeName', 'path'] as const) if (!selector[field]) at.child(field).required();
  at.child('path').follows(backstepProblems, path);
  const volume = volumes.find(({ name }) => name === volumeName);
  if (!volume) at.child('volumeName').notFound(volumeName);
  else if (!volume.emptyDir) at.child('volumeName').invalid(volumeName, 'referenced volume must be of type emptyDir');
}

function validateHostnameOverride(
  { hostnameOverride: name, setHostnameAsFQDN, hostNetwork }: PodSpec,
  at: FieldPath,
): void {
  if (name === undefined) return;
  if (setHostnameAsFQDN) at.forbidden('may not be specified when setHostnameAsFQDN is true');
  if (hostNetwork) at.forbidden('may not be specified when hostNetwork is true');
  if (name.length > LONGEST_HOSTNAME) at.tooLong(LONGEST_HOSTNAME);
  at.follows(dnsSubdomainProblems, name);
}

export function validateGatedFields(spec: PodSpec, at: FieldPath, release: Release): void {
  at.child('volumes').each(spec.volumes, ({ image }, place) => {
    if (image && !image.reference) place.child('image.reference').required();
    place.child('image.pullPolicy').oneOf(image?.pullPolicy, ['Always', 'IfNotPresent', 'Never']);
  });
  for (const field of ['containers', 'initContainers'] as const) {
    at.child(field).each(spec[field], (container, place) => {
      place.child('env').each(container.env, ({ valueFrom }, variable) => {
        if (valueFrom?.fileKeyRef) validateFileKey(valueFrom.fileKeyRef, spec, variable.child('valueFrom.fileKeyRef'));
      });
      validateRestarts(container, place, release);
    });
  }
  validateHostnameOverride(spec, at.child('hostnameOverride'));
}
