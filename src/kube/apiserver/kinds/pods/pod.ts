import type { Container, Pod, PodSpec } from '../../../api/generated/types.ts';
import { qosClassOf } from '../../../api/pod-resources.ts';
import { isPodFinished, labelKeyRequirements, podAffinityTermsOf } from '../../../api/pods.ts';
import { asTyped } from '../../../api/schema/typed.ts';
import type { Kind } from '../../call.ts';
import { withStatusOf } from '../../subresources/status.ts';
import type { FieldPath } from '../../validation/field-path.ts';
import { validatePodSpec } from '../../validation/pod/spec.ts';
import { hostnameWarnings, podSpecWarnings } from '../../validation/pod/warnings.ts';
import { bindingSubresource } from './binding.ts';
import { defaultPod } from './defaults.ts';
import { eviction } from './eviction.ts';
import { resize } from './resize.ts';
import { ephemeralContainers, validatePodUpdate } from './update.ts';

const GATED = {
  type: 'PodScheduled',
  status: 'False',
  reason: 'SchedulingGated',
  message: 'Scheduling is blocked due to non-empty scheduling gates',
};

/** Turns `matchLabelKeys` and `mismatchLabelKeys` into requirements on the values that the new Pod has. */
function resolveLabelKeys(pod: Pod): void {
  for (const rule of [...podAffinityTermsOf(pod.spec), ...(pod.spec.topologySpreadConstraints ?? [])]) {
    const { labelSelector } = rule;
    const added = labelKeyRequirements(rule, pod);
    if (labelSelector && added.length > 0)
      labelSelector.matchExpressions = [...(labelSelector.matchExpressions ?? []), ...added];
  }
}

function refusePrivileged(spec: PodSpec, at: FieldPath): void {
  for (const field of ['containers', 'initContainers', 'ephemeralContainers'] as const) {
    at.child(field).each<Container>(spec[field], ({ securityContext }, place) => {
      if (securityContext?.privileged)
        place.child('securityContext.privileged').forbidden('disallowed by cluster policy');
    });
  }
}

export const pod: Kind<Pod> = {
  resource: 'pods',
  generationOf: ({ spec }) => spec,
  defaults: defaultPod,
  prepare(object, old, { clock }): void {
    if (old) return;
    resolveLabelKeys(object);
    object.status = { phase: 'Pending', qosClass: qosClassOf(object.spec) };
    if (object.spec.schedulingGates) {
      object.status.conditions = [{ ...GATED, lastTransitionTime: clock.timestamp() }];
      object.status = asTyped(object).status;
    }
  },
  validate({ spec }, root, { verb, settings }): void {
    const at = root.child('spec');
    validatePodSpec(spec, at);
    at.child('containers').each(spec.containers, ({ image = '' }, place) => {
      if (image !== image.trim()) place.child('image').invalid(image, 'must not have leading or trailing whitespace');
    });
    if (!settings.allowsPrivileged) refusePrivileged(spec, at);
    if (verb !== 'create') return;
    if (spec.ephemeralContainers) {
      at.child('ephemeralContainers').forbidden('cannot be set on create');
    }
    if (spec.nodeName && spec.schedulingGates) {
      at.child('nodeName').forbidden('cannot be set until all schedulingGates have been cleared');
    }
  },
  validateUpdate: validatePodUpdate,
  warnings: (object, old) =>
    old ? [] : [...hostnameWarnings(object.metadata.name, "the Pod's hostname"), ...podSpecWarnings(object)],
  fields: {
    'spec.nodeName': ({ spec }) => spec.nodeName,
    'spec.restartPolicy': ({ spec }) => spec.restartPolicy,
    'spec.schedulerName': ({ spec }) => spec.schedulerName,
    'spec.serviceAccountName': ({ spec }) => spec.serviceAccountName,
    'spec.hostNetwork': ({ spec }) => spec.hostNetwork ?? false,
    'status.phase': ({ status }) => status.phase,
    'status.podIP': ({ status }) => status.podIP,
    'status.nominatedNodeName': ({ status }) => status.nominatedNodeName,
  },
  subresources: {
    binding: bindingSubresource,
    ephemeralcontainers: ephemeralContainers,
    eviction,
    resize,
    // These are only authorised here; the kubelet serves them.
    log: {},
    exec: { create: (_options, object) => object },
    attach: { create: (_options, object) => object },
    portforward: { create: (_options, object) => object },
    status: {
      write(body: Pod, old): Pod {
        body.status.qosClass ??= old.status.qosClass;
        return withStatusOf(body, old);
      },
    },
  },
  gracePeriod(object, requested): number {
    // Without a kubelet that runs it, there is nobody to wait for.
    if (!object.spec.nodeName || isPodFinished(object)) return 0;
    const seconds =
      requested ?? object.metadata.deletionGracePeriodSeconds ?? object.spec.terminationGracePeriodSeconds ?? 0;
    return seconds < 0 ? 1 : seconds;
  },
};
