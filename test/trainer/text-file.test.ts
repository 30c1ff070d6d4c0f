import { expect, test } from 'vitest';
import { withOwnQuestions } from '../../src/trainer/bank/own-questions.ts';
import { decodeText, readTextFile } from '../../src/trainer/text-file.ts';
import { curriculum, temporaryFolder } from '../support/trainer.ts';

test.each([
  ['UTF-8 with a mark', Buffer.from('\ufeffcafé\nb\n')],
  ['UTF-16LE', Buffer.from('\ufeffcafé\r\nb\r\n', 'utf16le')],
  ['UTF-16BE', Buffer.from('\ufeffcafé\nb\n', 'utf16le').swap16()],
  ['mixed line ends', Buffer.from('café\rb\r\n')],
])('%s gives the same text', (_, bytes) => {
  expect(decodeText(bytes)).toBe('café\nb\n');
});

test('a question is found whatever the case of its extension', () => {
  const folder = temporaryFolder({ 'mine.YAML': readTextFile('test/fixtures/questions/write-note.yaml') });
  expect(withOwnQuestions({ curriculum, entries: [] }, folder).questions).toMatchObject([{ id: 'mine' }]);
});
