import { join } from 'node:path';
import type { CompiledBank } from './create-bank.ts';
import { readCurriculum, readQuestionFolder } from './read-folder.ts';

export default function compileBank(): CompiledBank {
  const folder = join(import.meta.dirname, '../../../questions');
  const curriculum = readCurriculum(folder);
  const { entries, problems } = readQuestionFolder(folder, { curriculum });
  if (problems.length > 0) throw new Error(problems.join('\n'));
  return { curriculum, entries };
}
