import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { KeyDecoder } from '../../src/ui/input/key-decoder.ts';
import { viewBuffer } from '../../src/ui/line/buffer-view.ts';
import { editLine } from '../../src/ui/line/line-editor.ts';
import { newLine } from '../../src/ui/line/line-state.ts';
import { widthOf } from '../../src/ui/text/width.ts';
import { ctrl, KEYS, paste } from '../support/screen.ts';

const HISTORY = ['k get nodes', 'vim pod.yaml', 'k apply -f pod.yaml'];
const alt = (letter: string) => `\x1b${letter}`;

function typed(input: string) {
  return new KeyDecoder().feed(input).reduce((state, key) => editLine(state, key).state, newLine(HISTORY));
}

describe('keys, as readline takes them', () => {
  it.each([
    [`get po${ctrl('a')}k `, 'k |get po'],
    [`k get pods -n kube-system${ctrl('w')}`, 'k get pods -n |'],
    [`-n kube-system${alt(KEYS.backspace)}`, '-n kube-|'],
    [`a b c${ctrl('w')}${ctrl('w')}${ctrl('y')}`, 'a b c|'],
    [`k get po${alt('b')}${ctrl('k')}`, 'k get |'],
    [`k get po${alt('b')}${ctrl('u')}`, '|po'],
    [`sl${ctrl('t')}`, 'ls|'],
    [`cat ${alt('.')}`, 'cat pod.yaml|'],
    [`draft${KEYS.up}${KEYS.up}${KEYS.down}${KEYS.down}`, 'draft|'],
    [`${ctrl('r')}pod${ctrl('r')}${ctrl('e')}`, 'vim pod.yaml|'],
    [`mine${ctrl('r')}nodes${ctrl('g')}`, 'mine|'],
    [`k get${ctrl('w')}${ctrl('_')}`, 'k get|'],
    [`a👩‍💻${KEYS.backspace}`, 'a|'],
  ])('%j gives %j', (input, expected) => {
    const { text, cursor } = typed(input).buffer;
    expect(`${text.slice(0, cursor)}|${text.slice(cursor)}`).toBe(expected);
  });
});

describe('any keys', () => {
  const key = fc.constantFrom(
    ...Object.values(KEYS),
    ...[...'abdefgknprtuwxy_'].map(ctrl),
    ...[...'bfdyulc.<>\r'].map(alt),
    ...['a', 'ß', ' ', '-', '漢', '😀', paste('x\n\ty')],
  );
  const input = fc.array(key, { maxLength: 40, size: 'max' }).map((keys) => keys.join(''));

  it('leave the cursor in the text, on the screen, and no character cut in two', () => {
    fc.assert(
      fc.property(input, fc.integer({ min: 10, max: 40 }), (keys, width) => {
        const { buffer } = typed(keys);
        expect(buffer.cursor).toBeGreaterThanOrEqual(0);
        expect(buffer.cursor).toBeLessThanOrEqual(buffer.text.length);
        expect(buffer.text.slice(0, buffer.cursor).isWellFormed() && buffer.text.isWellFormed()).toBe(true);
        const { rows, cursor } = viewBuffer(buffer, () => '$ ', width, 50);
        expect(Math.max(cursor.column + 1, ...rows.map(widthOf))).toBeLessThanOrEqual(width);
        expect(cursor.row).toBeLessThan(rows.length);
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  it('mean the same however they are cut into chunks', () => {
    fc.assert(
      fc.property(input, (keys) => {
        const decoder = new KeyDecoder();
        expect([...keys].flatMap((character) => decoder.feed(character))).toEqual(new KeyDecoder().feed(keys));
      }),
      { seed: 1 },
    );
  });
});
