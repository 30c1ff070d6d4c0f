import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Keyboard } from '../../src/ui/input/keyboard.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function listen() {
  const heard: string[] = [];
  return { heard, keyboard: new Keyboard((keys) => heard.push(...keys.map((key) => key.text || key.name))) };
}

it('tells Esc from the start of an arrow key by the silence after it', () => {
  const { keyboard, heard } = listen();
  for (const chunk of ['\x1b', '[A', '\x1b']) keyboard.feed(chunk);
  expect(heard).toEqual(['up']);
  vi.advanceTimersByTime(100);
  expect(heard).toEqual(['up', 'escape']);
});

it('drops the replies that an editor left unread', () => {
  const { keyboard, heard } = listen();
  keyboard.feed('\x1b[2;2R\x1b[>0;276;0c\x1b]11;rgb:0000/0000/0000\x07k');
  expect(heard).toEqual(['k']);
});

it('ignores the rest of a command that was being typed, and no more', () => {
  const { keyboard, heard } = listen();
  keyboard.ignoreRestOfRun();
  keyboard.feed('k');
  keyboard.ignoreRestOfRun();
  for (const letter of ' run') {
    vi.advanceTimersByTime(500);
    keyboard.feed(letter);
  }
  vi.advanceTimersByTime(1000);
  keyboard.feed('q');
  expect(heard).toEqual(['k', 'q']);
});
