import { baseName, joinPath, parentOf } from '../../paths.ts';
import { shellQuote } from '../../quote.ts';
import { defineTool, type ToolRun } from '../tool.ts';
import { FindExpression } from './expression.ts';
import type { Found } from './tests.ts';

function foundAt({ io: { files } }: ToolRun, path: string): Found | undefined {
  const isLink = !path.endsWith('/') && files.linkTarget(path) !== undefined;
  const stat = files.stat(isLink ? parentOf(files.resolve(path)) : path);
  if (!stat) return undefined;
  const type = (isLink && 'l') || (stat.kind === 'folder' ? 'd' : 'f');
  return { path, name: baseName(path), type, stat, isPruned: false };
}

async function visit(tool: ToolRun, expression: FindExpression, path: string, depth: number): Promise<void> {
  const { files, work } = tool.io;
  const { depths, visitsFoldersLast } = expression;
  if (expression.hasQuit) return;
  if (work.isPauseDue()) await tool.output.pause();
  const found = foundAt(tool, path);
  if (!found) {
    tool.failToFind(`‘${path}’`, path);
    return;
  }
  const applies = depth >= depths['-mindepth'];
  if (applies && !visitsFoldersLast) await expression.apply(found);
  if (found.type === 'd' && !found.isPruned && depth < depths['-maxdepth']) {
    for (const name of tool.attempt(`‘${path}’`, () => files.list(path)) ?? [])
      await visit(tool, expression, joinPath(path, name), depth + 1);
  }
  if (applies && visitsFoldersLast) await expression.apply(found);
}

export const find = defineTool('find', {
  options: '',
  respell: (args) => ['--', ...args],
  async run(tool): Promise<void> {
    const words = [...tool.options.operands];
    const start = words.findIndex((word) => /^(-.|[!(]$)/.test(word));
    const paths = words.splice(0, start < 0 ? words.length : start);
    const expression = new FindExpression(words, tool);
    for (const path of paths.length > 0 ? paths : ['.']) await visit(tool, expression, path, 0);
    tool.output.flush();
    for (const batch of expression.batches) {
      if (batch.paths.length > 0 && (await tool.io.run(shellQuote([...batch.words, ...batch.paths]))) !== 0)
        tool.status = 1;
    }
  },
});
