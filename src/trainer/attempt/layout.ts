import * as z from 'zod/mini';
import type { Setting } from '../history/settings.ts';

const size = z.optional(z.int().check(z.positive()));

const LAYOUT_SCHEMA = z.object({
  /** Of the task: beside the shells or above them. */
  place: z.optional(z.enum(['side', 'top'])),
  /** The task's width at the side, and its greatest height on top. */
  columns: size,
  rows: size,
  shells: z.optional(z.enum(['tabs', 'stacked'])),
});

/** How the learner has divided the screen. What they have not chosen follows the size of the window. */
export type Layout = z.infer<typeof LAYOUT_SCHEMA>;

export const LAYOUT_SETTING: Setting<Layout> = { name: 'layout', schema: LAYOUT_SCHEMA, initial: {} };
