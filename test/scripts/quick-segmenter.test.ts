import { expect, test } from 'vitest';
import { 'Intl.Segmenter' as QuickSegmenter } from '../../scripts/quick-segmenter.ts';

const [quick, real] = [new QuickSegmenter(), new Intl.Segmenter()];
const partsOf = (segmenter, text: string) => [...segmenter.segment(text)].map(({ segment, index }) => [segment, index]);

test('every character is cut from its neighbours as the real segmenter cuts it', () => {
  const texts = Array.from({ length: 0x3100 }, (_, code) => `a${String.fromCharCode(code, code)}\n`);
  const wrong = texts.filter((text) => String(partsOf(quick, text)) !== String(partsOf(real, text)));
  expect(wrong).toEqual([]);
});

test.each(['👩‍💻 x', '✔️ ok', '│ ✓ plain │'])('%s is found by position', (text) => {
  for (let index = 0; index <= text.length; index++) {
    expect(quick.segment(text).containing(index)?.segment).toBe(real.segment(text).containing(index)?.segment);
  }
});
