import type { PodTemplate } from '../../../api/generated/types.ts';
import type { Kind } from '../../call.ts';
import { defaultPodSpec } from '../pods/defaults.ts';
import { validateTemplate } from './template.ts';

/** Decoding always fills in the template, although OpenAPI calls it optional. */
export const podTemplate: Kind<Required<PodTemplate>> = {
  resource: 'podtemplates',
  generationOf: ({ template }) => template,
  defaults: ({ template }) => defaultPodSpec(template.spec),
  validate: ({ template }, at) => validateTemplate(template, at.child('template')),
};
