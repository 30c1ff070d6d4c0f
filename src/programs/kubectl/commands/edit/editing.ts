// The loop of `kubectl edit`: a file that the server refuses is opened again, with the reasons at its top.
import { goQuote } from '../../../../base/go-format.ts';
import { deepEqual } from '../../../../base/json.ts';
import { parseYaml, YamlError } from '../../../../base/yaml/read.ts';
import { ApiError, isApiError } from '../../../../kube/api/errors.ts';
import type { KubeObject } from '../../../../kube/api/objects.ts';
import { PatchError } from '../../../../kube/api/patch/patch-error.ts';
import { type FlagValues, flag } from '../../../command-line/flags.ts';
import { attempt, KubectlError } from '../../errors.ts';
import { FILE_FLAGS, PRINT_FLAGS, RECORD_FLAGS, VALIDATE_FLAGS, validationOf } from '../../flags.ts';
import { createReport, printerFor } from '../../output.ts';
import { asList } from '../../printers/lists.ts';
import { qualifiedName, unknownFormatMessage } from '../../printers/printer.ts';
import { documentProblem, resourcesIn } from '../../resources/manifests.ts';
import type { Resource } from '../../resources/resource.ts';
import { failures, successes } from '../../resources/select.ts';
import type { Session } from '../../session.ts';
import { contentOf, header, withoutComments } from './edited-file.ts';
import { openInEditor } from './editor.ts';

export const EDITING_FLAGS = {
  ...FILE_FLAGS,
  ...PRINT_FLAGS,
  ...VALIDATE_FLAGS,
  ...RECORD_FLAGS,
  windowsLineEndings: flag.bool('End the lines of the file as Windows does.'),
};

type Flags = FlagValues<typeof EDITING_FLAGS>;

export interface EditMode {
  /** What the note at the top asks the learner to edit. */
  subject: string;
  save(original: Resource, edited: KubeObject): KubeObject;
  /** The objects do not exist yet, so any part of them may change, and a refusal ends the editing. */
  isDraft?: boolean;
}

/** What came of one version of the file. */
interface Round {
  /** Comment lines for the top of the next version; none where there is to be none. */
  reasons: string[];
  /** Whether anything failed that editing cannot mend. */
  failed: boolean;
}

function originalOf({ object }: Resource, originals: readonly Resource[]): Resource {
  const { uid, namespace } = object.metadata;
  const candidates = originals.filter((each) => originals.length === 1 || each.object.metadata.uid === uid);
  const original = candidates.find(
    (each) => each.object.apiVersion === object.apiVersion && qualifiedName(each.object) === qualifiedName(object),
  );
  if (!original) throw new KubectlError('At least one of apiVersion, kind and name was changed');
  if (namespace === original.object.metadata.namespace) return original;
  throw new KubectlError(
    `the namespace from the provided object ${goQuote(namespace ?? '')} does not match the namespace ${goQuote(original.namespace ?? '')}. You must pass '--namespace=${namespace}' to perform this operation.`,
  );
}

function noteFailure({ io }: Session, round: Round, resource: Resource, error: Error): void {
  const subject = `${resource.type.key} ${goQuote(resource.name)}`;
  if (isApiError(error, 'Invalid')) {
    const causes = (error.details.causes ?? []).map(({ field, message }) => `\n* ${field}: ${message}`);
    round.reasons.push(`${subject} was not valid${causes.length > 0 ? ':' : ''}${causes.join('')}`);
    io.err(`error: ${subject} is invalid\n`);
    return;
  }
  round.failed = true;
  io.err(
    `error: ${subject} could not be ${isApiError(error, 'NotFound') ? 'found on the server' : `patched: ${error.message}`}\n`,
  );
}

/** What kubectl finds wrong before it asks the server. Lines are counted without the comments. */
function validationFailure(text: string, flags: Flags): ApiError | undefined {
  const validation = validationOf(flags.validate);
  if (validation === 'Ignore') return undefined;
  let problem: string | undefined;
  try {
    problem = documentProblem(parseYaml(withoutComments(text)), validation);
  } catch (error) {
    if (!(error instanceof YamlError)) throw error;
    problem = error.message;
  }
  if (problem === undefined) return undefined;
  const message = `Invalid value: "The edited file failed validation": ${problem}`;
  return new ApiError('Invalid', message, { causes: [{ field: '<nil>', message }] });
}

function saveAll(session: Session, originals: readonly Resource[], text: string, flags: Flags, mode: EditMode): Round {
  const round: Round = { reasons: [], failed: false };
  const invalid = validationFailure(text, flags);
  if (invalid && originals[0]) {
    noteFailure(session, round, originals[0], invalid);
    return round;
  }
  const entries = [...resourcesIn(session, { name: 'edited-file', text }, {})];
  const [mistake] = failures(entries);
  if (mistake) return { reasons: [`The edited file had a syntax error: ${mistake.message}`], failed: false };
  const report = createReport(session, flags);
  for (const edited of successes(entries)) {
    if (mode.isDraft) {
      report(mode.save(edited, edited.object), 'created');
      continue;
    }
    const original = originalOf(edited, originals);
    if (deepEqual(edited.object, original.object)) report(original.object, 'skipped');
    else {
      const saved = attempt(() => mode.save(original, edited.object));
      // No patch could be made, so the server was not asked.
      if (saved instanceof PatchError) throw saved;
      if (saved instanceof Error) noteFailure(session, round, original, saved);
      else report(saved, 'edited');
    }
  }
  return round;
}

function withoutManagedFields(resource: Resource): Resource {
  const { managedFields: _, ...metadata } = resource.object.metadata;
  return { ...resource, object: { ...resource.object, metadata } };
}

/** Gives the exit status. Changes that could not be saved are left in their file. */
export async function editResources(
  session: Session,
  resources: readonly Resource[],
  flags: Flags,
  mode: EditMode,
): Promise<number> {
  const { io } = session;
  const format = flags.output || 'yaml';
  if (format !== 'yaml' && format !== 'json') throw new KubectlError(unknownFormatMessage(format, ['json', 'yaml']));
  if (resources.length === 0) throw new KubectlError('edit cancelled, no objects found');
  const originals = resources.map(withoutManagedFields);
  const objects = originals.map(({ object }) => object);
  const shown = printerFor(session, { output: format })(
    objects.length === 1 && objects[0] ? objects[0] : asList(objects),
  );
  const keep = (path: string, error: Error): Error => {
    io.err(`A copy of your changes has been stored to ${goQuote(path)}\n`);
    return error;
  };

  let last: { text: string; path: string; reasons: string[] } | undefined;
  for (;;) {
    const note = format === 'yaml' ? header(mode.subject, last?.reasons ?? []) : '';
    const offered = note + (last ? withoutComments(last.text) : shown);
    const withLineEnds = flags.windowsLineEndings ? offered.replace(/\r?\n/g, '\r\n') : offered;
    const path = await openInEditor(session, withLineEnds, format).catch((error) => {
      throw last ? keep(last.path, error) : error;
    });
    const text = io.files.read(path);
    if (last && contentOf(text) === contentOf(last.text))
      throw keep(path, new KubectlError('Edit cancelled, no valid changes were saved.'));
    if (last) io.files.remove(last.path);
    const isEmpty = validationOf(flags.validate) === 'Ignore' && withoutComments(text).trim() === '';
    if (isEmpty || contentOf(text) === contentOf(shown)) {
      io.files.remove(path);
      io.err(`Edit cancelled, ${isEmpty ? 'saved file was empty' : 'no changes made'}.\n`);
      return 0;
    }

    const round = attempt(() => saveAll(session, originals, text, flags, mode));
    if (round instanceof Error) throw keep(path, round);
    if (round.failed) {
      io.err(`You can run \`kubectl replace -f ${path}\` to try this update again.\n`);
      return 1;
    }
    if (round.reasons.length === 0) {
      io.files.remove(path);
      return 0;
    }
    last = { text, path, reasons: round.reasons };
  }
}
