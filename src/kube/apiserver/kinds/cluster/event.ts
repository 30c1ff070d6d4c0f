import type { Event } from '../../../api/generated/types.ts';
import type { KubeObject } from '../../../api/objects.ts';
import { asTyped } from '../../../api/schema/typed.ts';
import type { Kind } from '../../call.ts';
import { pathSegmentProblems } from '../../validation/metadata.ts';

const REFERENCE_FIELDS = ['kind', 'namespace', 'name', 'uid', 'apiVersion', 'resourceVersion', 'fieldPath'] as const;
/** The fields of a core Event, and their names in events.k8s.io. */
const RENAMED: [string, string][] = [
  ['involvedObject', 'regarding'],
  ['message', 'note'],
  ['reportingComponent', 'reportingController'],
  ['source', 'deprecatedSource'],
  ['firstTimestamp', 'deprecatedFirstTimestamp'],
  ['lastTimestamp', 'deprecatedLastTimestamp'],
  ['count', 'deprecatedCount'],
];

function renamed(object: KubeObject, apiVersion: string, names: Map<string, string>): KubeObject {
  const fields = Object.fromEntries(Object.entries(object).map(([key, value]) => [names.get(key) ?? key, value]));
  return asTyped({ ...fields, apiVersion, kind: object.kind, metadata: object.metadata });
}

function referenceFields(holder: 'involvedObject' | 'regarding'): Kind['fields'] {
  type Holder = Partial<Record<typeof holder, Event['involvedObject']>>;
  const entries = REFERENCE_FIELDS.map((field) => [`${holder}.${field}`, (object: Holder) => object[holder]?.[field]]);
  return Object.fromEntries(entries);
}

export const event: Kind<Event> = {
  resource: 'events',
  createsOnUpdate: true,
  nameRule: pathSegmentProblems,
  validate({ metadata, involvedObject: { namespace = '' }, eventTime }, at): void {
    if (!eventTime && (namespace || 'default') !== metadata.namespace) {
      at.child('involvedObject.namespace').invalid(namespace, 'does not match event.namespace');
    }
  },
  fields: {
    ...referenceFields('involvedObject'),
    reason: ({ reason }) => reason,
    type: ({ type }) => type,
    reportingComponent: ({ reportingComponent }) => reportingComponent,
    source: ({ source, reportingComponent }) => source?.component ?? reportingComponent,
  },
};

/** The same Events under their newer group. */
export const groupedEvent: Kind<KubeObject & Pick<Event, 'reason' | 'type'>> = {
  resource: 'events.events.k8s.io',
  createsOnUpdate: true,
  nameRule: pathSegmentProblems,
  fields: { ...referenceFields('regarding'), reason: ({ reason }) => reason, type: ({ type }) => type },
  conversions: {
    'events.k8s.io/v1': {
      storedAs: 'events',
      toStored: (object) => renamed(object, 'v1', new Map(RENAMED.map(([core, grouped]) => [grouped, core]))),
      fromStored: (object) => renamed(object, 'events.k8s.io/v1', new Map(RENAMED)),
    },
  },
};
