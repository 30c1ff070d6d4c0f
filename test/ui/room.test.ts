import { describe, expect, it, vi } from 'vitest';
import { ctrl, KEYS } from '../support/screen.ts';
import { bankOf, computer } from '../support/trainer.ts';
import { openApp } from './support/app.ts';

const MENU = ctrl('\\');
const WIDE = { columns: 160, rows: 50 };

/** A real attempt of several tasks on the screen, where `vim` opens the built-in editor. */
async function sit(setting = {}, machine = computer(bankOf())) {
  const questions = [0, 1].map((seed) => ({ id: 'taint-and-tolerate', seed }));
  const attempt = await machine.launch().start({ mode: 'drill', questions, seed: 0 });
  const app = openApp({ screen: 'work', attempt }, setting);
  const see = (text: string | RegExp) => vi.waitFor(async () => expect(await app.text()).toMatch(text), 20_000);
  return { app, attempt, machine, see };
}

describe('the layout', () => {
  it('is changed by keys or by a word, and is remembered', async () => {
    const { app, machine, see } = await sit(WIDE);
    await see(/\n╭.{46}╮ student@/);
    expect(await app.press(MENU, KEYS.right, KEYS.right, 'k get')).toMatch(/\n╭.{54}╮ student@.*\$ k get\n/);
    await app.press(ctrl('u'), 'layout top\r');
    await see(/╯\nstudent@/);

    const later = await sit(WIDE, machine);
    await later.see(/╯\nstudent@/);
    expect(await later.app.press(MENU, 'l')).toMatch(/\n╭.{54}╮ student@/);
    await later.app.press('layout side 0\r');
    await later.see('layout side [COLUMNS] puts the task beside the shell');
  });
});

it('keeps notes and done marks across tasks', async () => {
  const { app, attempt, see } = await sit();
  await app.press('done\rnotes\r');
  await see('Ctrl-X put away');
  await app.press('taint first\r', ctrl('c'), 'next\rnotes then the Pod\r');
  await see(/Drill 2\/2.* ✓▣[\s\S]*│ taint first [\s\S]*│ then the Pod /);
  expect(attempt.state().notes.text).toBe('taint first\nthen the Pod\n');
});

it('opens a page beside the editor, and pastes lines that were copied from it', async () => {
  const { app, see } = await sit(WIDE);
  await app.press('vim pod.yaml\r');
  await see('built-in editor');
  await app.press(MENU, 'r', 'pdo\r');
  await see('there is no page on "pdo"');
  await app.press(ctrl('u'), 'pod\r');
  await see('y copy');
  expect(await app.press('y', ' ', KEYS.down, KEYS.enter)).toContain('Copied 2 lines');
  expect(app.written()).toContain(`]52;c;${btoa('apiVersion: v1\nkind: Pod\n')}`);
  await app.press(MENU, 'v', ctrl('s'));
  await see(/\$ vim pod.yaml\n.*\$\n/);
  await app.press('echo $(cat pod.yaml)\r');
  await see(/ apiVersion: v1 kind: Pod\n/);
});

it('keeps what is unsaved in an editor while another shell or task is shown', async () => {
  const { app, see } = await sit();
  await app.press('vim a.txt\r');
  await see('built-in editor');
  await app.press('unsaved', MENU, 't');
  await see('1 vim a.txt  [2 controlplane]');
  await app.press('next\r');
  await see('Drill 2/2');
  expect(await app.text()).not.toContain('unsaved');
  await app.press('prev\rterm 1\r');
  await see('1 unsaved');
  await app.press(ctrl('s'));
  await see('[1 controlplane]');
  await app.press('cat a.txt\r');
  await see(/cat a.txt\nunsaved\n/);
});
