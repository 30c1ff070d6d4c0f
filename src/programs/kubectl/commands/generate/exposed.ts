// What `expose` learns from the object that it is pointed at.

import type { Deployment, Pod, PodSpec, ReplicationController, Service } from '../../../../kube/api/generated/types.ts';
import type { KubeObject } from '../../../../kube/api/objects.ts';
import { asTyped } from '../../../../kube/api/schema/typed.ts';
import { KubectlError } from '../../errors.ts';
import type { Resource } from '../../resources/resource.ts';
import { expressionsText } from './values.ts';

export interface Exposed {
  ports: { port: number; protocol: string }[];
  /** Or why the object has none that a Service can use. */
  selector: Record<string, string> | string;
}

function portsOf(spec: PodSpec | undefined): Exposed['ports'] {
  const declared = spec?.containers?.flatMap(({ ports = [] }) => ports) ?? [];
  return declared.map(({ containerPort, protocol = 'TCP' }) => ({ port: containerPort, protocol }));
}

/** A file has not been validated, so any part of it may be missing. */
export function inspect({ type, object: given }: Resource): Exposed {
  const object: KubeObject = asTyped(given);
  switch (type.key) {
    case 'pods':
      return {
        ports: portsOf((object as Pod).spec),
        selector: object.metadata.labels ?? 'the pod has no labels and cannot be exposed',
      };
    case 'services': {
      const { ports = [], selector } = (object as Service).spec;
      return {
        ports: ports.map(({ port, protocol = 'TCP' }) => ({ port, protocol })),
        selector: selector ?? 'the service has no pod selector set',
      };
    }
    case 'replicationcontrollers': {
      const { template, selector = {} } = (object as ReplicationController).spec;
      return { ports: portsOf(template?.spec), selector };
    }
    case 'deployments.apps':
    case 'replicasets.apps': {
      const { template, selector } = (object as Deployment).spec;
      const { matchLabels, matchExpressions = [] } = selector ?? {};
      const ports = portsOf(template.spec);
      if (!matchLabels)
        return { ports, selector: `invalid ${type.singular}: no selectors, therefore cannot be exposed` };
      const problem = `couldn't convert expressions - "${expressionsText(matchExpressions, true)}" to map-based selector format`;
      return { ports, selector: matchExpressions.length > 0 ? problem : matchLabels };
    }
    default:
      throw new KubectlError(`cannot expose a ${type.kind}${type.group && `.${type.group}`}`);
  }
}
