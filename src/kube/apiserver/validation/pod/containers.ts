import { dnsLabelProblems } from '../../../../base/names.ts';
import type { Container, ContainerPort, PodSpec } from '../../../api/generated/types.ts';
import { allContainers, isSidecar } from '../../../api/pods.ts';
import { PROTOCOLS, portNameProblems, validatePort } from '../addresses.ts';
import type { FieldPath } from '../field-path.ts';
import { validateRequirements } from '../resources.ts';
import { validateVariable, validateVariableSources } from './environment.ts';
import { PROBES, validateProbesAndHooks } from './probes.ts';
import { validateContainerSecurity } from './security.ts';
import { validateDevices, validateMounts } from './volumes.ts';

const LONG_RUNNING_FIELDS = ['lifecycle', ...PROBES] as const;

function validatePorts(ports: ContainerPort[] | undefined, at: FieldPath): void {
  const names = new Set<string>();
  at.each(ports, ({ name, containerPort, hostPort, protocol }, place) => {
    place.child('name').follows(portNameProblems, name);
    if (name && portNameProblems(name).length === 0) place.child('name').unique(name, names);
    if (containerPort) validatePort(containerPort, place.child('containerPort'));
    else place.child('containerPort').required();
    validatePort(hostPort, place.child('hostPort'));
    place.child('protocol').oneOf(protocol, PROTOCOLS);
  });
}

function validateResizePolicy({ resizePolicy = [] }: Container, pod: PodSpec, at: FieldPath): void {
  const names = new Set<string>();
  at.each(resizePolicy, ({ resourceName, restartPolicy }, place) => {
    place.unique(resourceName, names);
    at.requiredOneOf(resourceName, ['cpu', 'memory']);
    at.requiredOneOf(restartPolicy, ['NotRequired', 'RestartContainer']);
    if (pod.restartPolicy === 'Never' && restartPolicy !== 'NotRequired') {
      at.invalid(restartPolicy, "must be 'NotRequired' when `restartPolicy` is 'Never'");
    }
  });
}

function validateClaims({ resources }: Container, { resourceClaims = [] }: PodSpec, at: FieldPath): void {
  const known = resourceClaims.map(({ name }) => name).sort();
  const rule = `must be one of the names in pod.spec.resourceClaims${known.length > 0 ? `: ${known.join(', ')}` : ' which is empty'}`;
  at.each(resources?.claims, ({ name }, place) => {
    if (!known.includes(name)) place.notFound(name, rule);
  });
}

function validateCommon(container: Container, pod: PodSpec, volumes: Set<string>, at: FieldPath): void {
  at.child('name').requiredName(dnsLabelProblems, container.name);
  if (!container.image) at.child('image').required();
  at.child('terminationMessagePolicy').oneOf(container.terminationMessagePolicy, ['File', 'FallbackToLogsOnError']);
  validatePorts(container.ports, at.child('ports'));
  at.child('env').each(container.env, validateVariable);
  validateVariableSources(container.envFrom, at.child('envFrom'));
  validateMounts(container, volumes, at.child('volumeMounts'));
  validateDevices(container, pod, volumes, at.child('volumeDevices'));
  at.child('imagePullPolicy').oneOf(container.imagePullPolicy, ['Always', 'IfNotPresent', 'Never']);
  validateRequirements(container.resources ?? {}, at.child('resources'));
  validateClaims(container, pod, at.child('resources.claims'));
  validateResizePolicy(container, pod, at.child('resizePolicy'));
  if (container.securityContext) validateContainerSecurity(container.securityContext, pod, at.child('securityContext'));
}

function validateHostPorts({ ports }: Container, taken: Set<string>, at: FieldPath): void {
  at.child('ports').each(ports, ({ hostIP = '', protocol, hostPort }, place) => {
    if (hostPort) place.child('hostPort').unique(`${protocol}/${hostIP}/${hostPort}`, taken);
  });
}

function validateEphemeral(pod: PodSpec, volumes: Set<string>, names: Set<string>, at: FieldPath): void {
  at.each(pod.ephemeralContainers, (container, place) => {
    const { name, targetContainerName: target, resources = {} } = container;
    validateCommon(container, pod, volumes, place);
    place.child('name').unique(name, names);
    if (target && !allContainers(pod).some((other) => other.name === target))
      place.child('targetContainerName').notFound(target);
    const given = { ...container, resources: resources.limits ?? resources.requests };
    for (const field of ['ports', 'resources', 'resizePolicy', 'restartPolicy', ...PROBES, 'lifecycle'] as const) {
      if (given[field]) place.child(field).forbidden('cannot be set for an Ephemeral Container');
    }
  });
}

export function validateContainers(pod: PodSpec, volumes: Set<string>, at: FieldPath): void {
  const gracePeriod = pod.terminationGracePeriodSeconds ?? 0;
  const names = new Set<string>();
  const hostPorts = new Set<string>();
  if (pod.containers.length === 0) at.child('containers').required();
  at.child('containers').each(pod.containers, (container, place) => {
    validateCommon(container, pod, volumes, place);
    place.child('name').unique(container.name, names);
    validateProbesAndHooks(container, gracePeriod, place);
  });
  at.child('containers').each(pod.containers, (container, place) => validateHostPorts(container, hostPorts, place));
  at.child('initContainers').each(pod.initContainers, (container, place) => {
    validateCommon(container, pod, volumes, place);
    if (container.name) place.child('name').unique(container.name, names);
    validateHostPorts(container, new Set(), place);
    if (isSidecar(container)) validateProbesAndHooks(container, gracePeriod, place);
    else {
      for (const field of LONG_RUNNING_FIELDS.filter((each) => container[each])) {
        place.child(field).forbidden('may not be set for init containers without restartPolicy=Always');
      }
    }
  });
  validateEphemeral(pod, volumes, names, at.child('ephemeralContainers'));
}
