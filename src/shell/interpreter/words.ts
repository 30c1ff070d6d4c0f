import { escapeRegExp } from 'es-toolkit';
import type { WordNode } from 'just-bash';
import { homeOf } from '../accounts.ts';
import { isPosix } from '../dialects/dialect.ts';
import { Calculator } from './arithmetic.ts';
import type { Part, WordPart } from './ast.ts';
import { expandBraces } from './braces.ts';
import { type Context, deeper, meteredFilesOf, subshellOf } from './context.ts';
import { expandParameter, type WordExpander } from './parameters.ts';
import { escapePattern, glob, hasWildcard } from './patterns.ts';
import { Capture, checkOutputSize, Source } from './streams.ts';
import { runAsProcess } from './subshell.ts';
import { parseCommand } from './syntax.ts';

/** Quoted text is kept whole; bare text can be a pattern; the result of an expansion is also split into words. */
interface Piece {
  kind: 'quoted' | 'bare' | 'expanded' | 'boundary';
  text: string;
}

const BOUNDARY: Piece = { kind: 'boundary', text: ' ' };
const FIRST_DESCRIPTOR = 63;

export function separatorsOf({ state }: Context): string {
  return state.variables.get('IFS') ?? ' \t\n';
}

/** Matches what parts two fields: white space, or one other separator with the white space around it. */
export function separatorRegex(separators: string): RegExp {
  const blanks = `[${separators.replace(/\S/g, '')}]`;
  const others = `[${separators.replace(/\s/g, '').replace(/[\\\]^-]/g, '\\$&')}]`;
  return new RegExp(`${blanks}*${others}${blanks}*|${blanks}+`);
}

function splitFields(pieces: readonly Piece[], separators: string): Piece[][] {
  const fields: Piece[][] = [];
  let field: Piece[] = [];
  const close = (keepEmpty: boolean): void => {
    if (keepEmpty || field.length > 0) fields.push(field);
    field = [];
  };
  for (const piece of pieces) {
    if (piece.kind === 'boundary') close(false);
    else if (piece.kind !== 'expanded') field.push(piece);
    else {
      const parts = piece.text.split(new RegExp(`(${separatorRegex(separators).source})`));
      for (const [index, text] of parts.entries()) {
        if (index % 2 === 1) close(text.trim() !== '');
        else if (text !== '') field.push({ kind: 'expanded', text });
      }
    }
  }
  close(false);
  return fields;
}

function join(pieces: readonly Piece[], protect?: (text: string) => string): string {
  const joined = pieces.map(({ kind, text }) => (protect && kind === 'quoted' ? protect(text) : text)).join('');
  checkOutputSize(joined.length);
  return joined;
}

const STEPS_A_PIECE = 20;

/** Bash's expansions, from braces to file names. */
export class Words implements WordExpander {
  readonly context: Context;
  readonly calculator: Calculator;

  constructor(context: Context) {
    this.context = context;
    this.calculator = new Calculator(context, (text, inner) => new Words(inner).source(text));
  }

  /** The arguments that words become. */
  async fields(words: readonly WordNode[]): Promise<string[]> {
    const fields: string[][] = [];
    const hasBraces = !isPosix(this.context.state.speaker);
    for (const parts of words.flatMap((word) => (hasBraces ? expandBraces(word.parts) : [word.parts]))) {
      const pieces = await this.#pieces(parts, 'bare');
      // Text that is split into words costs more than text that is only copied.
      for (const { kind, text } of pieces) this.context.session.work.spend(kind === 'expanded' ? 3 * text.length : 0);
      for (const field of splitFields(pieces, separatorsOf(this.context))) fields.push(this.#matchFiles(field));
    }
    return fields.flat();
  }

  /** One text, neither split nor matched against files, as on the right of an assignment. */
  async text(word: WordNode | null): Promise<string> {
    return join(await this.#pieces(word?.parts ?? [], 'bare'));
  }

  /** The parser finds file patterns even here, where brackets and the quotes in them are plain text. */
  async hereDocument({ parts }: WordNode): Promise<string> {
    const pieces: Piece[][] = [];
    for (const part of parts) {
      if (part.type !== 'Glob') pieces.push(await this.#pieces([part], 'bare'));
      else pieces.push([{ kind: 'quoted', text: part.pattern.charAt(0) + (await this.source(part.pattern.slice(1))) }]);
    }
    return join(pieces.flat());
  }

  async pattern(word: WordNode): Promise<string> {
    return join(await this.#pieces(word.parts, 'bare'), escapePattern);
  }

  async regex(word: WordNode): Promise<string> {
    return join(await this.#pieces(word.parts, 'bare'), escapeRegExp);
  }

  /** Expands the `$` forms in text that the parser left as it was typed. */
  async source(text: string): Promise<string> {
    if (!/[$`\\]/.test(text)) return text;
    const command = parseCommand(`: <<END_OF_TEXT\n${text}\nEND_OF_TEXT\n`);
    const target = command?.redirections[0]?.target;
    return target?.type === 'HereDoc' ? (await this.hereDocument(target.content)).replace(/\n$/, '') : text;
  }

  #matchFiles(field: readonly Piece[]): string[] {
    const { options } = this.context.state;
    const pattern = join(field, escapePattern);
    if (!hasWildcard(pattern) || options.has('noglob')) return [join(field)];
    const paths = glob(pattern, meteredFilesOf(this.context), options.has('dotglob'), this.context.session.work);
    return paths.length > 0 || options.has('nullglob') ? paths : [join(field)];
  }

  async #pieces(parts: readonly WordPart[], kind: Piece['kind']): Promise<Piece[]> {
    const pieces: Piece[][] = [];
    for (const part of parts)
      pieces.push(part.type === 'Literal' ? [{ kind, text: part.value }] : await this.#expand(part, kind));
    const all = pieces.flat();
    for (const { text } of all) this.context.session.work.spend(STEPS_A_PIECE + text.length / 64);
    return all;
  }

  async #expand(part: Exclude<WordPart, { type: 'Literal' }>, around: Piece['kind']): Promise<Piece[]> {
    const kind = around === 'quoted' ? 'quoted' : 'expanded';
    switch (part.type) {
      case 'SingleQuoted':
      case 'Escaped':
        return [{ kind: 'quoted', text: part.value }];
      case 'DoubleQuoted':
        return part.parts.length === 0 ? [{ kind: 'quoted', text: '' }] : this.#pieces(part.parts, 'quoted');
      case 'Glob':
        return this.#bracket(part.pattern, around);
      case 'TildeExpansion':
        return [{ kind: 'quoted', text: this.#home(part.user) }];
      case 'ArithmeticExpansion':
        return [{ kind, text: String(await this.calculator.evaluateSource(part.expression)) }];
      case 'CommandSubstitution':
        return [{ kind, text: (await this.#outputOf(part)).toString().replaceAll('\0', '').replace(/\n+$/, '') }];
      case 'ProcessSubstitution':
        return [{ kind: 'quoted', text: await this.#substituteProcess(part) }];
      case 'ParameterExpansion':
        return this.#parameter(part, kind);
      case 'BraceExpansion': {
        const items = part.items.map((item) =>
          item.type === 'Word' ? this.text(item.word) : `${item.start}..${item.end}`,
        );
        return [{ kind: around, text: `{${(await Promise.all(items)).join(',')}}` }];
      }
    }
  }

  /** The parser leaves the inside of `[...]` as it was typed, with its quotes and `$` forms. */
  async #bracket(pattern: string, kind: Piece['kind']): Promise<Piece[]> {
    const inside = /^\[(.*[$`'"\\].*)\]$/s.exec(pattern)?.[1];
    if (inside === undefined) return [{ kind, text: pattern }];
    const command = parseCommand(`_=${inside}`);
    const parts = command?.type === 'SimpleCommand' ? command.assignments[0]?.value?.parts : undefined;
    return [{ kind, text: '[' }, ...(await this.#pieces(parts ?? [], kind)), { kind, text: ']' }];
  }

  async #parameter(part: Part<'ParameterExpansion'>, kind: Piece['kind']): Promise<Piece[]> {
    const result = await expandParameter(part, this);
    if ('parts' in result) return [{ kind, text: '' }, ...(await this.#pieces(result.parts, kind))];
    if (kind === 'quoted' && !result.separate)
      return [{ kind, text: result.values.join(separatorsOf(this.context).charAt(0)) }];
    return result.values.flatMap((text, index) => (index === 0 ? [{ kind, text }] : [BOUNDARY, { kind, text }]));
  }

  #home(user: string | null): string {
    const { state, session } = this.context;
    if (user === null) return state.variables.get('HOME') ?? state.user.home;
    return homeOf(session.options.files, user) ?? `~${user}`;
  }

  async #outputOf({ body }: Part<'CommandSubstitution' | 'ProcessSubstitution'>): Promise<Buffer> {
    const stdout = new Capture();
    const inner = { ...subshellOf(deeper(this.context)), stdout };
    inner.state.options.delete('errexit');
    const status = await runAsProcess(inner, async () => {
      const [only, ...others] = body.statements.flatMap(({ pipelines }) =>
        pipelines.flatMap(({ commands }) => commands),
      );
      const readsFile =
        only?.type === 'SimpleCommand' && !only.name && only.redirections[0]?.operator === '<' && others.length === 0;
      if (readsFile) only.name = { type: 'Word', parts: [{ type: 'Literal', value: 'cat' }] };
      return inner.session.execute(body.statements, inner);
    });
    this.context.state.substitutionStatus = status;
    return stdout.bytes();
  }

  async #substituteProcess(part: Part<'ProcessSubstitution'>): Promise<string> {
    const { session } = this.context;
    const { files } = session.options;
    const content = part.direction === 'input' ? await this.#outputOf(part) : '';
    const path = `/dev/fd/${Math.abs(FIRST_DESCRIPTOR - session.substitutions.length)}`;
    files.write(path, content, { parents: true, mode: 0o666 });
    const finish = async (): Promise<void> => {
      const inner = { ...subshellOf(this.context), stdin: Source.of(files.stat(path) ? files.readBytes(path) : '') };
      files.remove(path);
      if (part.direction === 'output') await runAsProcess(inner, () => session.execute(part.body.statements, inner));
    };
    session.substitutions.push({ path, finish });
    return path;
  }
}
