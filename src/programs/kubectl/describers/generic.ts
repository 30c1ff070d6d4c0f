// For kinds without a describer of their own: every field, under a label made from its name.

import { goValue, sortedEntries } from '../../../base/go-format.ts';
import { isObject, type JsonObject } from '../../../base/json.ts';
import { capitalized } from '../../../base/text.ts';
import type { KubeObject } from '../../../kube/api/objects.ts';
import type { Release } from '../../../releases/index.ts';
import { eventsSection } from './events.ts';
import { type DescribeContext, fields, indent, type Lines, labelsAndAnnotations } from './layout.ts';

const ACRONYMS = ['API', 'URL', 'UID', 'OSB', 'GUID'];
const WORDS = /[A-Z]+(?![a-z])|[A-Z]?[a-z]+|-+/g;
/** An acronym takes the next word with it, as `CIDRs` and `TLSConfig` do. */
const JOINED_WORDS = /[A-Z]{3,}[a-z]+|[A-Z]+(?![a-z])|[A-Z]?[a-z]+|-+/g;

/** `apiVersion` becomes `API Version`. A name with anything but letters and dashes is left alone. */
function labelFor(field: string, release: Release): string {
  if (!/^[a-z-]+$/i.test(field)) return field;
  return (field.match(release.has('describeJoinsAcronyms') ? JOINED_WORDS : WORDS) ?? [])
    .map((word) => (ACRONYMS.includes(word.toUpperCase()) ? word.toUpperCase() : capitalized(word)))
    .join(' ');
}

function contentLines(object: JsonObject, release: Release): Lines {
  return sortedEntries(object).flatMap(([field, value]) => {
    if (!isObject(value) && !Array.isArray(value)) return `${labelFor(field, release)}:\t${goValue(value)}`;
    const parts: unknown[] = Array.isArray(value) ? value : [value];
    return [
      `${labelFor(field, release)}:`,
      ...indent(parts.flatMap((part) => (isObject(part) ? contentLines(part, release) : goValue(part)))),
    ];
  });
}

export function describeGeneric(object: KubeObject, context: DescribeContext): Lines {
  const { name, namespace = '', labels, annotations, managedFields: _, ...metadata } = object.metadata;
  return [
    ...fields({ Name: name, Namespace: namespace }),
    ...labelsAndAnnotations({ labels, annotations }),
    ...contentLines({ ...object, metadata }, context.release),
    ...eventsSection(object, context),
  ];
}
