import type { Flags } from './flags.ts';
import { encode } from './formats/index.ts';
import { integerNode, isNull, type Node, type Origin, originOf } from './node.ts';
import { parseExpression } from './parser.ts';
import type { Plan } from './plan.ts';
import { resultsOf } from './run.ts';
import type { Session } from './session.ts';

/** Sends results to standard output, to the files of `-s`, or to the text that `-i` will save. */
export class Printer {
  /** Whether some result was neither null nor false. */
  hasMatched = false;
  heldText = '';
  readonly #session: Session;
  readonly #plan: Plan;
  readonly #flags: Flags;
  #previous: Origin | undefined;
  #count = 0;

  constructor(session: Session, plan: Plan, flags: Flags) {
    this.#session = session;
    this.#plan = plan;
    this.#flags = flags;
  }

  print(nodes: readonly Node[]): void {
    for (const node of nodes) {
      this.hasMatched ||= !isNull(node) && (node.tag !== '!!bool' || node.value !== 'false');
      const text = this.#textOf(node);
      this.#session.spend(text.length >> 4);
      if (this.#flags['split-exp']) this.#session.io.files.write(this.#fileFor(node), text, { parents: true });
      else if (this.#flags.inplace === 'true') this.heldText += text;
      else this.#session.io.out(text);
      this.#count++;
    }
  }

  #textOf(node: Node): string {
    const { outputFormat, writeOptions } = this.#plan;
    const separates = outputFormat === 'yaml' && this.#flags['no-doc'] !== 'true';
    const separator = this.#startsDocument(node) && separates ? '---\n' : '';
    const shown = separates ? node : { ...node, preamble: node.preamble.replace(/^---\n/gm, '') };
    const text = encode(outputFormat, shown, writeOptions, this.#session);
    return separator + (this.#flags['nul-output'] === 'true' ? `${text.replace(/\n$/, '')}\0` : text);
  }

  /** yq remembers the first file only, so every result from a later file gets a `---`. */
  #startsDocument(node: Node): boolean {
    const origin = originOf(node);
    const previous = this.#previous ?? origin;
    this.#previous = { ...previous, document: origin.document };
    const hasMoved = previous.document !== origin.document || previous.file !== origin.file;
    return hasMoved && !node.preamble.startsWith('---');
  }

  #fileFor(node: Node): string {
    const variables = new Map([['$index', [integerNode(this.#count)]]]);
    const naming = parseExpression(this.#flags['split-exp'] ?? '');
    const name = resultsOf(this.#session, naming, [node], variables)[0]?.value ?? '';
    const extensions: Record<string, string> = { json: 'json', props: 'properties' };
    return /\.[a-zA-Z0-9]+$/.test(name) ? name : `${name}.${extensions[this.#plan.outputFormat] ?? 'yml'}`;
  }
}
