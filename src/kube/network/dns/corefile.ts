// The syntax of a Corefile. Its plugins are checked in plugins.ts, and carried out in core-dns.ts.

export interface Directive {
  name: string;
  args: string[];
  /** The lines between its braces. */
  block: Directive[];
  line: number;
}

/** Its server blocks, whose name and arguments are the zones that they serve. */
export type Corefile = readonly Directive[];

/** Its message is CoreDNS's own. */
export class CorefileError extends Error {}

export function parseError(path: string, line: number, problem: string): string {
  return `${path}:${line} - Error during parsing: ${problem}`;
}

function wordsOf(line: string): string[] {
  const words = line.match(/"[^"]*"|\S+/g) ?? [];
  const comment = words.findIndex((word) => word.startsWith('#'));
  return comment < 0 ? words : words.slice(0, comment);
}

export function parseCorefile(text: string, path: string): Corefile {
  const root: Directive[] = [];
  const open: Directive[][] = [];
  const lines = text.trimEnd().split('\n');
  let siblings = root;
  for (const [index, content] of lines.entries()) {
    const line = index + 1;
    let current: Directive | undefined;
    for (const word of wordsOf(content)) {
      if (word !== '{' && word !== '}') {
        const bare = word.replace(/^"(.*)"$/, '$1');
        current?.args.push(bare);
        if (!current) siblings.push({ name: bare, args: [], block: [], line });
        current = siblings.at(-1);
        continue;
      }
      const next = word === '{' ? siblings.at(-1)?.block : open.pop();
      if (!next) {
        const problem = word === '{' ? "Unknown directive '{'" : "Unexpected '}' because no matching opening brace";
        throw new CorefileError(parseError(path, line, problem));
      }
      if (word === '{') open.push(siblings);
      siblings = next;
      current = undefined;
    }
  }
  if (open.length > 0) {
    throw new CorefileError(
      `${path}:${lines.length} - Syntax error: Unexpected token '${wordsOf(lines.at(-1) ?? '').at(-1) ?? ''}', expecting '}'`,
    );
  }
  return root;
}

export function directivesNamed({ block }: Directive, name: string): Directive[] {
  return block.filter((directive) => directive.name === name);
}

/** The zones and ports in a server block's head, such as `.:53` or `corp.example`. */
export function servedZones({ name, args }: Directive): { zone: string; port: number }[] {
  return [name, ...args].map((key) => {
    const [zone = '', port = '53'] = key.replace(/^dns:\/\/|,$/g, '').split(':');
    return { zone, port: Number(port) };
  });
}
