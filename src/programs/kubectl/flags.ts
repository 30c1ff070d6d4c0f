// The flags that many commands share, and what their values mean.
import type { WriteOptions } from '../../kube/api/request.ts';
import { type Flag, flag } from '../command-line/flags.ts';
import { KubectlError } from './errors.ts';
import { outputFormats } from './printers/printer.ts';
import type { Session } from './session.ts';

export const PRINT_FLAGS = {
  output: flag.string('Print the object in this format, such as yaml, json, name or jsonpath=....', {
    short: 'o',
    values: outputFormats(false),
  }),
  template: flag.string('The template for -o go-template or -o jsonpath.'),
  allowMissingTemplateKeys: flag.bool('Let a template name a field that is not there.', { default: true }),
  showManagedFields: flag.bool('Keep managedFields in YAML and JSON.'),
};

export const DRY_RUN_FLAGS = {
  dryRun: flag.string('Change nothing: "client" only builds the object, and "server" has the server check it too.', {
    default: 'none',
    bare: 'unchanged',
    values: ['client', 'server', 'none'],
  }),
};

export const FILE_FLAGS = {
  filename: flag.stringSlice('A manifest, a folder of them, or - for standard input.', { short: 'f', values: 'files' }),
  recursive: flag.bool('Read the folders below a folder too.', { short: 'R' }),
  kustomize: flag.string('A folder with a kustomization to build.', { short: 'k', values: 'files' }),
};

export const SELECTOR_FLAGS = {
  selector: flag.string("Only objects with these labels, such as app=web, tier!=db or 'env in (a,b)'.", { short: 'l' }),
};

export const FIELD_SELECTOR_FLAGS = {
  fieldSelector: flag.string('Only objects with these field values, such as status.phase=Running.'),
};

export const ALL_FLAGS = { all: flag.bool('Every object of the given types in the namespace.') };
export const ALL_NAMESPACES_FLAGS = { allNamespaces: flag.bool('Look in every namespace.', { short: 'A' }) };
export const LOCAL_FLAGS = { local: flag.bool('Work on the file alone, without the server.') };
export const SAVE_CONFIG_FLAGS = { saveConfig: flag.bool('Note the object in its annotation, for a later apply.') };
export const CHUNK_FLAGS = {
  chunkSize: flag.withoutEffect('int', 'How many objects to fetch at a time.', { default: 500 }),
};

export const SUBRESOURCE_FLAGS = {
  subresource: flag.string('Work on this part of the object.', { values: ['status', 'scale', 'resize'] }),
};

export const VALIDATE_FLAGS = {
  validate: flag.string('What an unknown field does: "strict" fails, "warn" warns, "ignore" drops it.', {
    default: 'strict',
    bare: 'strict',
    values: ['strict', 'warn', 'ignore'],
  }),
};

export const RECORD_FLAGS = {
  record: flag.bool('Note this command line as the cause of the change.', {
    deprecated: '--record will be removed in the future',
  }),
};

export function fieldManagerFlags(manager: string): { fieldManager: Flag<string> } {
  return { fieldManager: flag.string('The name under which the changed fields are owned.', { default: manager }) };
}

type WriteFlags = typeof DRY_RUN_FLAGS & typeof PRINT_FLAGS & ReturnType<typeof fieldManagerFlags>;

/** What a command takes that changes an object and can print it. */
export function writeFlags(manager: string): WriteFlags {
  return { ...DRY_RUN_FLAGS, ...PRINT_FLAGS, ...fieldManagerFlags(manager) };
}

export type DryRun = 'none' | 'client' | 'server';

/** Call it once in a command, since the old spellings print a warning. */
export function dryRunOf(session: Session, { dryRun }: { dryRun: string }): DryRun {
  if (dryRun === 'none' || dryRun === 'client' || dryRun === 'server') return dryRun;
  if (dryRun === 'unchanged') {
    session.log('W', 'helpers.go:731', '--dry-run is deprecated and can be replaced with --dry-run=client.');
    return 'client';
  }
  if (!/^(1|t|true|0|f|false)$/i.test(dryRun)) {
    throw new KubectlError(`Invalid dry-run value (${dryRun}). Must be "none", "server", or "client".`);
  }
  const meant = /^[1t]/i.test(dryRun) ? 'client' : 'none';
  session.log(
    'W',
    'helpers.go:745',
    `--dry-run=${meant === 'client'} is deprecated (boolean value) and can be replaced with --dry-run=${meant}.`,
  );
  return meant;
}

export function validationOf(validate: string): NonNullable<WriteOptions['fieldValidation']> {
  if (/^(strict|1|t|T|true|True|TRUE)$/.test(validate)) return 'Strict';
  if (/^(ignore|0|f|F|false|False|FALSE)$/.test(validate)) return 'Ignore';
  if (validate === 'warn') return 'Warn';
  throw new KubectlError(
    `invalid - validate option "${validate}"; must be one of: strict (or true), warn, ignore (or false)`,
  );
}

export function writeOptionsOf(flags: { fieldManager?: string; validate?: string }, dryRun: DryRun): WriteOptions {
  const fieldValidation = flags.validate === undefined ? undefined : validationOf(flags.validate);
  return { dryRun: dryRun === 'server', fieldManager: flags.fieldManager, fieldValidation };
}
