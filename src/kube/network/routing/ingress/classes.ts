import type { Ingress } from '../../../api/generated/types.ts';
import { CLASS_ANNOTATION, INGRESS_CLASSES } from '../../../api/ingresses.ts';
import type { ClusterView } from '../../../api/view.ts';

/** What the controller's flags say about which Ingresses are its own. */
export interface ClassSettings {
  controllerClass: string;
  annotationClass: string;
  watchesUnclassed: boolean;
}

/** Why the controller ignores an Ingress, as the end of a sentence; undefined for one that it serves. */
export function whyIgnored(
  view: ClusterView,
  settings: ClassSettings,
  { metadata, spec }: Ingress,
): string | undefined {
  const name = spec.ingressClassName;
  if (name) {
    const controller = view.get(INGRESS_CLASSES, { name })?.spec.controller;
    if (!controller) return `there is no IngressClass ${name}`;
    return controller === settings.controllerClass
      ? undefined
      : `its class ${name} belongs to the controller ${controller}`;
  }
  const annotated = metadata.annotations?.[CLASS_ANNOTATION];
  if (annotated)
    return annotated === settings.annotationClass ? undefined : `its annotation names the class ${annotated}`;
  return settings.watchesUnclassed ? undefined : 'it has no ingressClassName';
}
