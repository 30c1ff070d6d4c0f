import { docsTool } from '../../coach/tools.ts';
import { RequestError } from '../../errors.ts';
import { listed } from '../../wording.ts';
import type { Layout } from '../layout.ts';
import { toolContextOf } from './tools.ts';
import { ALL_MODES, type Word } from './word.ts';

const MOST_SHELLS = 4;

export const term: Word = {
  name: 'term',
  operands: '[N]',
  summary: 'open another shell, or go to shell N',
  modes: ALL_MODES,
  async run({ workspace }, args): Promise<void> {
    const numbers = workspace.tabs.shown.map(({ number }) => number);
    const open = `Open shells: ${listed(numbers.map(String))}.`;
    if (args.length === 0) {
      if (numbers.length === MOST_SHELLS)
        throw new RequestError(`${open} \`term N\` goes to one, and \`exit\` closes it.`);
      return workspace.openTab();
    }
    const wanted = Number(args.join(' '));
    if (!numbers.includes(wanted)) throw new RequestError(`${open} \`term\` alone opens another.`);
    workspace.tabs.choose(wanted);
  },
};

export const notes: Word = {
  name: 'notes',
  operands: '[TEXT]',
  summary: 'open or close the notes, or add a line to them',
  modes: ALL_MODES,
  takesAnyText: true,
  run({ recorder, panes }, args): void {
    panes.areNotesOpen = args.length > 0 || !panes.areNotesOpen;
    const earlier = recorder.record.notes?.replace(/([^\n])$/, '$1\n') ?? '';
    if (args.length > 0) recorder.change({ notes: `${earlier}${args.join(' ')}\n` });
  },
};

export const pin: Word = {
  name: 'pin',
  operands: '[PAGE]',
  summary: 'keep a page of `docs` open beside the shell; alone, put it away',
  modes: ALL_MODES,
  async run(context, args): Promise<void> {
    const { panes } = context;
    if (args.length === 0 && !panes.reading) throw new RequestError('Name a page of `docs`, as in `pin pod`.');
    panes.reading = args.length === 0 ? undefined : (await docsTool.answer(args, toolContextOf(context))).text;
  },
};

const LAYOUT_USAGE = [
  '`layout side [COLUMNS]` puts the task beside the shell, and `layout top [ROWS]` above it.',
  '`layout tabs` shows one shell at a time, and `layout stacked` all of them.',
  '`layout auto` lets the size of the window decide. Your choice is remembered.',
].join('\n');

function layoutAfter(before: Layout, choice: string): Layout {
  if (choice === 'auto') return {};
  if (choice === 'tabs' || choice === 'stacked') return { ...before, shells: choice };
  const [, place, digits] = /^(side|top)(?: ([1-9]\d{0,2}))?$/.exec(choice) ?? [];
  const size = digits === undefined ? undefined : Number(digits);
  if (place === 'side') return { ...before, place, columns: size };
  if (place === 'top') return { ...before, place, rows: size };
  throw new RequestError(LAYOUT_USAGE);
}

export const layout: Word = {
  name: 'layout',
  operands: '[HOW]',
  summary: 'divide the screen: side [N], top [N], tabs, stacked or auto',
  modes: ALL_MODES,
  run: ({ panes, setLayout }, args) => setLayout(layoutAfter(panes.layout, args.join(' '))),
};
