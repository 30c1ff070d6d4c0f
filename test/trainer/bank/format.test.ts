import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { questionJsonSchema } from '../../../src/trainer/bank/format.ts';
import { withOwnQuestions } from '../../../src/trainer/bank/own-questions.ts';
import { questionAt } from '../../../src/trainer/bank/question.ts';
import { PROBES } from '../../../src/trainer/grader/index.ts';
import { proveQuestion } from '../../../src/trainer/stage/verify.ts';
import { bankOf, curriculum, temporaryFolder } from '../../support/trainer.ts';

const NOTE = readFileSync('test/fixtures/questions/write-note.yaml', 'utf8');

function bankWith(text: string) {
  return withOwnQuestions({ curriculum, entries: [] }, temporaryFolder({ 'mine.yaml': text }));
}

test('the curriculum has the 5 domains and 27 competencies of the exam, and no name means two things', () => {
  const { domains, competencies, topics } = curriculum;
  expect([domains.map(({ weight }) => weight), competencies.length]).toEqual([[30, 25, 20, 15, 10], 27]);
  const ids = [...domains, ...competencies, ...topics, ...bankOf().questions].map(({ id }) => id);
  expect(ids.filter((id, index) => ids.indexOf(id) !== index)).toEqual([]);
});

test('the published schema and the manual know every probe', () => {
  const published = JSON.parse(readFileSync('questions/question.schema.json', 'utf8'));
  expect(published, 'run: npm run schema').toEqual(questionJsonSchema());
  const manual = readFileSync('docs/questions.md', 'utf8');
  expect(PROBES.map(({ name }) => name).filter((name) => !manual.includes(`| \`${name}\` |`))).toEqual([]);
});

test.each([
  ['minutes: 2', 'minutes: soon', ':4: minutes: expected number'],
  ['topic: reports', 'topic: report', ':2: topic: report is not in the curriculum; did you mean reports?'],
  ['    points: 2', '    point: 2', ':11: checks[0].point: is not a known field'],
  ['lines: kept', 'line: kept', ':15: checks[1].file.line: is not a known field'],
  ['{path: /home/student/keep, ', '{', ':15: checks[1].file.path: is missing'],
  ['lines: kept', 'matches: "("', ':15: checks[1].file.matches: is not a regular expression'],
  ['echo __word__ > note\n', 'echo __wrod__ > note\n', ':17: solution: __wrod__ is not among the params'],
  ['fails: The note is right', 'fails: The note', ':20: wrong: no check has the title "The note"'],
  ['difficulty: 1', 'difficulty: 1: 2', ':3: '],
  ['setup: echo kept > keep', 'causes:\n  - name: one\n    hint: x', ':10: causes[0].hint: is not a known field'],
  ['setup: echo kept > keep', 'setup: &a [*a]', ':1: '],
])('a question with %j turned into %j is skipped, with its line', (before, after, message) => {
  const { questions, problems } = bankWith(NOTE.replace(before, after));
  expect([questions, problems]).toEqual([[], [expect.stringContaining(`mine.yaml${message}`)]]);
});

test('CRLF, a byte-order mark and text beyond ASCII are read', () => {
  const bank = bankWith(`\uFEFF${NOTE.replace('alpha', 'Grüße').replaceAll('\n', '\r\n')}`);
  expect(questionAt(bank, 'mine', 0).solution).toBe('echo Grüße > note');
});

test('the seed picks the cause and the values, the first of each at seed 0', () => {
  const causes = 'causes:\n  - {name: a, setup: touch a}\n  - {name: b, params: {word: x}, explanation: It was b.}\n';
  const bank = bankWith(NOTE + causes);
  expect([0, 1, 2].map((seed) => questionAt(bank, 'mine', seed))).toMatchObject([
    { cause: 'a', solution: 'echo alpha > note', setups: ['echo kept > keep', 'touch a'] },
    { cause: 'b', solution: 'echo x > note', explanation: 'It was b.\n\nA redirection writes a file.' },
    { cause: 'a', solution: 'echo gamma > note' },
  ]);
});

test.each([
  ['setup: echo kept > keep', 'setup: cat absent', 'seed 0: the set-up failed at `cat absent`'],
  ['echo kept > keep', 'echo kept > keep; echo gamma > note', 'seed 2: untouched, it passes "The note is right"'],
  ['solution: echo __word__', 'solution: echo alpha', 'seed 1: the solution fails "The note is right"'],
  ['echo other', 'echo __word__', 'seed 0: wrong[0] passes "The note is right"'],
  ['echo other', 'ehco other', 'seed 0: wrong[0] cannot be judged'],
])('verify catches %j turned into %j', async (before, after, message) => {
  const bank = bankWith(NOTE.replace(before, after));
  const { problems } = await proveQuestion({ summary: bank.questions[0], source: bank.source('mine'), mixes: 0 });
  expect(problems[0]).toContain(message);
});
