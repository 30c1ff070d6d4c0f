import { isMap, isNode, isScalar, isSeq, LineCounter, type Node, parseDocument } from 'yaml';
import type * as z from 'zod';
import { LIMITS } from '../../base/limits.ts';
import { messageOf } from '../../base/text.ts';
import { RequestError } from '../errors.ts';
import { readTextFile } from '../text-file.ts';
import { FieldError, type FieldPath, parseFields } from './field-error.ts';

/** A YAML file that can say on which line a field is. */
export class YamlFile {
  readonly path: string;
  readonly data: unknown;
  readonly #lines = new LineCounter();
  readonly #root: Node | null;

  constructor(path: string) {
    this.path = path;
    const document = parseDocument(readTextFile(path), { lineCounter: this.#lines, merge: true, prettyErrors: false });
    const [error] = document.errors;
    if (error) throw new RequestError(`${path}:${this.#lines.linePos(error.pos[0]).line}: ${error.message}`);
    this.#root = document.contents;
    try {
      // Going through JSON refuses an alias that holds itself.
      this.data = JSON.parse(JSON.stringify(document.toJS({ maxAliasCount: LIMITS.yamlAliases })));
    } catch (problem) {
      throw new RequestError(`${path}:1: ${messageOf(problem).split('\n')[0]}`);
    }
  }

  parse<Data>(schema: z.ZodType<Data>): Data {
    return this.locating(() => parseFields(schema, this.data));
  }

  /** Turns a FieldError into one that names the file and the line as well. */
  locating<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof FieldError)) throw error;
      throw new RequestError(`${this.path}:${this.#lineOf(error.path)}: ${error.message}`);
    }
  }

  /** For a field that is absent, the line of the nearest thing that holds it. */
  #lineOf(path: FieldPath): number {
    let node: unknown = this.#root;
    let offset = this.#root?.range?.[0] ?? 0;
    for (const step of path) {
      const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && String(key.value) === step) : undefined;
      node = isSeq(node) ? node.items[Number(step)] : pair?.value;
      const start = pair?.key ?? node;
      if (isNode(start)) offset = start.range?.[0] ?? offset;
    }
    return this.#lines.linePos(offset).line;
  }
}
