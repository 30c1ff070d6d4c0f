import { isScalar, LineCounter, parseDocument, visit } from 'yaml';

/** What the YAML library says of each key that a map of a manifest has twice. Lines count from the document's start. */
export function repeatedKeysIn(content: string): string[] {
  return content.split(/^---.*\n/m).flatMap((text) => {
    const lineCounter = new LineCounter();
    const problems: string[] = [];
    visit(parseDocument(text, { schema: 'failsafe', uniqueKeys: false, lineCounter }), {
      Map(_, { items }): void {
        const firstLines = new Map<unknown, number>();
        for (const key of items.map((pair) => pair.key).filter(isScalar)) {
          const { line } = lineCounter.linePos(key.range?.[0] ?? 0);
          const first = firstLines.get(key.value);
          if (first) problems.push(`line ${line}: mapping key "${key.value}" already defined at line ${first}`);
          else firstLines.set(key.value, line);
        }
      },
    });
    return problems;
  });
}
