import type { FlagValues } from '../command-line/flags.ts';
import type { DryRun, PRINT_FLAGS } from './flags.ts';
import { createPrinter, type Printer, type PrintOptions } from './printers/printer.ts';
import type { Session } from './session.ts';

export type PrintFlags = Partial<FlagValues<typeof PRINT_FLAGS>>;

/** Prints an object as `-o` asks; without `-o`, its name and what was done to it, such as `pod/web created`. */
export type Report = (object: object, operation: string) => void;

export const DRY_RUN_SUFFIX: Record<DryRun, string> = { none: '', client: ' (dry run)', server: ' (server dry run)' };

export function hasKyaml({ release, io }: Session): boolean {
  return release.has('kyamlOutput') || io.env.KUBECTL_KYAML?.toLowerCase() === 'true';
}

export function printerFor(session: Session, flags: PrintFlags, options?: Partial<PrintOptions>): Printer {
  return createPrinter({
    output: flags.output ?? '',
    template: flags.template,
    allowMissingKeys: flags.allowMissingTemplateKeys,
    showManagedFields: flags.showManagedFields,
    hasKyaml: hasKyaml(session),
    readFile: (path) => session.files.read(path),
    ...options,
  });
}

/** Make it before changing anything, so that a wrong `-o` is refused first. `typed` prints JSON in the order of Go's structs. */
export function createReport(
  session: Session,
  flags: PrintFlags,
  dryRun: DryRun = 'none',
  { typed = false } = {},
): Report {
  const formatted = flags.output || flags.template ? printerFor(session, flags, { typed }) : undefined;
  return (object, operation) => {
    const printer = formatted ?? printerFor(session, {}, { operation: operation + DRY_RUN_SUFFIX[dryRun] });
    session.io.out(printer(object));
  };
}

export function nothingFound(session: Session, isNamespaced: boolean): string {
  return isNamespaced ? `No resources found in ${session.namespace} namespace.\n` : 'No resources found\n';
}
