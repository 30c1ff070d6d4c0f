import { deepEqual } from '../../../../base/json.ts';
import { labelValueProblems, qualifiedNameProblems } from '../../../../base/names.ts';
import type { Node, NodeStatus, Taint } from '../../../api/generated/types.ts';
import { isSameTaint } from '../../../api/taints.ts';
import type { Kind } from '../../call.ts';
import { withStatusOf } from '../../subresources/status.ts';
import { cidrProblems } from '../../validation/addresses.ts';
import type { FieldPath } from '../../validation/field-path.ts';
import { TAINT_EFFECTS } from '../../validation/pod/scheduling.ts';
import { internalValue } from '../../validation/printed.ts';

function defaultStatus(status: NodeStatus): void {
  if (status.capacity) status.allocatable ??= status.capacity;
}

function validateTaints(taints: Taint[], at: FieldPath): void {
  at.each(taints, (taint, place, index) => {
    place.child('key').follows(qualifiedNameProblems, taint.key);
    place.child('value').follows(labelValueProblems, taint.value);
    place.child('effect').requiredOneOf(taint.effect, TAINT_EFFECTS);
    if (taints.findIndex((other) => isSameTaint(other, taint)) < index) {
      place.duplicate(internalValue(taint, 'core/v1.Taint'), 'taints must be unique by key and effect pair');
    }
  });
}

export const node: Kind<Node> = {
  resource: 'nodes',
  createsWithStatus: true,
  defaults({ spec, status }): void {
    if (spec.podCIDR && spec.podCIDRs?.[0] !== spec.podCIDR) spec.podCIDRs = [spec.podCIDR];
    if (spec.podCIDRs) spec.podCIDR = spec.podCIDRs[0];
    defaultStatus(status);
  },
  validate({ spec }, at): void {
    // Kubernetes reports taints under metadata, where they once were.
    validateTaints(spec.taints ?? [], at.child('metadata.taints'));
    at.child('spec.podCIDRs').eachFollows(cidrProblems, spec.podCIDRs);
    if (new Set(spec.podCIDRs?.map((range) => range.includes(':'))).size < (spec.podCIDRs?.length ?? 0)) {
      at.child('spec.podCIDRs').invalid(spec.podCIDRs, 'may specify no more than one CIDR for each IP family');
    }
  },
  validateUpdate({ spec }, { spec: old }, at): void {
    if (old.podCIDRs && !deepEqual(spec.podCIDRs, old.podCIDRs)) {
      at.child('spec.podCIDRs').forbidden('node updates may not change podCIDR except from "" to valid');
    }
    if (old.providerID && spec.providerID !== old.providerID) {
      at.child('spec.providerID').forbidden('node updates may not change providerID except from "" to valid');
    }
  },
  fields: { 'spec.unschedulable': ({ spec }) => spec.unschedulable ?? false },
  subresources: {
    status: {
      write(body: Node, old): Node {
        defaultStatus(body.status);
        return withStatusOf(body, old);
      },
    },
  },
};
