import { expect, test } from 'vitest';
import { proveQuestion } from '../../../src/trainer/stage/verify.ts';
import { bankOf } from '../../support/trainer.ts';

const bank = bankOf('test/fixtures/questions');
const summary = bank.questions.find(({ id }) => id === 'write-note');
const LOOK = { look: 'ls', tells: 'keep', keeps: { file: 'k\\w+' }, note: 'Only <file> is there.' };
const FIX = { fix: 'vim note', edit: { write: 'alpha' }, note: 'Write it.' };
const VERIFY = { verify: 'cat note <file>', tells: 'alpha ... kept', note: 'Both are there.' };

async function problemsWith(walkthrough, isBuiltIn = true) {
  const source = { ...bank.source('write-note'), params: { word: ['alpha'] }, right: [], wrong: [], walkthrough };
  const { problems } = await proveQuestion({ summary: { ...summary, isOwn: !isBuiltIn }, source, mixes: 0 });
  return problems.filter((problem) => problem.includes('walkthrough'));
}

test('a walkthrough that shows what it says, and earns full marks, is proved', async () => {
  expect(await problemsWith([LOOK, FIX, VERIFY])).toEqual([]);
  expect(await problemsWith(undefined, false)).toEqual([]);
});

test.each([
  ['is missing', undefined, 'needs a `walkthrough`'],
  ['lacks a phase', [LOOK, FIX], 'needs a `verify` step with `tells`'],
  ['promises a line that does not appear', [{ ...LOOK, tells: 'lost' }, FIX, VERIFY], 'prints no line with `lost`'],
  ['loses marks', [LOOK, FIX, VERIFY, { fix: 'rm keep', note: 'Tidy.' }], 'fails "The other file is kept"'],
  ['has a step that fails', [LOOK, FIX, VERIFY, { fix: 'false', note: 'No.' }], 'step 4 (false) fails'],
])('a walkthrough that %s is not', async (_, walkthrough, problem) => {
  expect(await problemsWith(walkthrough)).toEqual([expect.stringContaining(problem)]);
});
