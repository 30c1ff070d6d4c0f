import type * as z from 'zod';

export type FieldPath = readonly PropertyKey[];

function formatPath(path: FieldPath): string {
  const steps = path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${String(step)}`));
  return steps.join('').replace(/^\./, '');
}

/** A mistake in a question or curriculum file. */
export class FieldError extends Error {
  readonly path: FieldPath;

  constructor(path: FieldPath, problem: string) {
    super(path.length > 0 ? `${formatPath(path)}: ${problem}` : problem);
    this.path = path;
  }
}

type Issue = z.core.$ZodIssue;

function isWrongType({ code, path }: Issue): boolean {
  return code === 'invalid_type' && path.length === 0;
}

/** A misspelt field also makes the right one missing, so it is the one to name. */
function errorOf(issues: readonly Issue[], base: FieldPath): FieldError {
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
  if (!issue) return new FieldError(base, 'is not valid');
  const path = [...base, ...issue.path];
  if (issue.code === 'unrecognized_keys') return new FieldError([...path, issue.keys[0] ?? ''], 'is not a known field');
  if (issue.code === 'invalid_union' && issue.errors[0]) {
    return errorOf(issue.errors.find((branch) => !branch.some(isWrongType)) ?? issue.errors[0], path);
  }
  const isMissing = issue.code === 'invalid_type' && issue.input === undefined;
  return new FieldError(path, isMissing ? 'is missing' : issue.message.replace(/^Invalid input: /, ''));
}

export function parseFields<Data>(schema: z.ZodType<Data>, data: unknown, base: FieldPath = []): Data {
  // Few questions are read in one run, so compiling the schema would cost more than it saves.
  const result = schema.safeParse(data, { reportInput: true, jitless: true });
  if (!result.success) throw errorOf(result.error.issues, base);
  return result.data;
}
