import * as z from 'zod';

const options = z.array(z.object({ name: z.string(), default: z.string() })).nullish();
const words = z.array(z.string()).optional();
const schema = z.looseObject({
  apiVersion: z.literal('kubectl.config.k8s.io/v1beta1'),
  kind: z.literal('Preference'),
  defaults: z.array(z.object({ command: z.string(), options })).nullish(),
  aliases: z
    .array(z.object({ name: z.string(), command: z.string(), prependArgs: words, appendArgs: words, options }))
    .nullish(),
});

export type Preferences = z.infer<typeof schema>;
export type OptionDefaults = z.infer<typeof options>;

/** Throws an Error that names the first wrong field. */
export function preferencesFrom(data: unknown): Preferences {
  const result = schema.safeParse(data);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw new Error(`${issue?.path.join('.') || 'the file'}: ${issue?.message}`);
}
