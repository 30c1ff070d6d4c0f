import { NotSimulated } from '../../base/not-simulated.ts';
import { reasonOf } from '../file-errors.ts';
import { parseOptions } from '../options.ts';
import type { Invocation, Program } from '../program.ts';

/** The editor has closed by the time a write is refused, so the text is kept where it can be copied from. */
function rescue(invocation: Invocation, path: string, content: string, reason: string): void {
  const { files, name } = invocation;
  invocation.err(`${name}: cannot write ${path}: ${reason}\n`);
  const stem = `/tmp/${path.slice(path.lastIndexOf('/') + 1)}.save`;
  let copy = stem;
  for (let number = 1; files.stat(copy); number++) copy = `${stem}.${number}`;
  files.write(copy, content);
  invocation.err(`${name}: your text is in ${copy}\n`);
}

async function editFile(invocation: Invocation, operand: string, readOnly: boolean): Promise<boolean> {
  const { files, name, terminal } = invocation;
  const path = files.resolve(operand);
  const fail = (reason: string): boolean => {
    invocation.err(`${name}: ${operand}: ${reason}\n`);
    return false;
  };
  let content: string;
  try {
    content = files.stat(path) ? files.read(path) : '';
  } catch (error) {
    return fail(reasonOf(error));
  }
  const result = await terminal.edit({ editor: name === 'nano' ? name : 'vim', path, content });
  if (result.kind === 'failed') return fail(result.reason);
  if (result.kind === 'unchanged') return true;
  let refusal = readOnly ? 'it was opened read-only' : undefined;
  try {
    if (!readOnly) files.write(path, result.content);
  } catch (error) {
    refusal = reasonOf(error);
  }
  if (refusal !== undefined) rescue(invocation, path, result.content, refusal);
  return refusal === undefined;
}

function editor(name: string): Program {
  return {
    name,
    async run(invocation): Promise<number> {
      const options = parseOptions(invocation.args, 'R');
      const { operands } = options;
      if (operands.includes('-')) throw new NotSimulated(`${name} on standard input`, 'pipe into less, or into a file');
      if (operands.some((operand) => operand.startsWith('+'))) {
        throw new NotSimulated(`${name} +COMMAND`, 'open the file, and go to the line there');
      }
      if (operands.length === 0) throw new NotSimulated(`${name} without a file`, `name one, as in ${name} pod.yaml`);
      let status = 0;
      for (const operand of operands) {
        if (!(await editFile(invocation, operand, name === 'view' || options.has('R')))) status = 1;
      }
      return status;
    },
  };
}

/** Each hands a copy of the file to the terminal, which finds an editor for it. */
export const EDITORS = ['vi', 'vim', 'view', 'nano'].map(editor);
