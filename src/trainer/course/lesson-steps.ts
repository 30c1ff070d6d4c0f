import type { MarkedToken } from 'marked';
import { readScript } from '../../shell/interpreter/syntax.ts';
import { blocksOf } from '../coach/pages/page.ts';
import { needsLiveMap } from '../coach/pages/steps.ts';

/** What a lesson shows at one time. Its text starts with what to notice in the output of the command before. */
export interface LessonStep {
  /** Markdown; empty between the commands of one block. */
  text: string;
  /** What the learner is to type. Without one, the step is only read. */
  command?: string;
}

/** With some output above it and a command below, this much fits in a terminal of 24 rows. */
const MOST_LINES = { alone: 14, underMap: 8 };
const MOST_LINES_TO_TYPE = 3;

/** Nobody should have to copy out a manifest. */
export function isForReading(command: string): boolean {
  return heightOf(command) > MOST_LINES_TO_TYPE;
}

/** A heredoc, a quote or a loop makes one command of several lines. */
function commandsIn(script: string): string[] {
  const commands: string[] = [];
  let begun = '';
  for (const line of script.split('\n')) {
    begun += `${line}\n`;
    if (readScript(begun).kind === 'unfinished') continue;
    commands.push(begun.trimEnd());
    begun = '';
  }
  return commands;
}

function textOf(blocks: readonly MarkedToken[]): string {
  return blocks.map(({ raw }) => raw.trimEnd()).join('\n\n');
}

function heightOf(text: string): number {
  return text.split('\n').length;
}

/** A heading, or a sentence that ends in a colon, stays with what it leads to. */
function leadsOn(block: MarkedToken | undefined): boolean {
  return block?.type === 'heading' || (block?.type === 'paragraph' && block.text.endsWith(':'));
}

/** Never empty. */
function pagesOf(blocks: readonly MarkedToken[], room: number): string[] {
  const pages: string[] = [];
  let page: MarkedToken[] = [];
  for (const block of blocks) {
    const end = page.findLastIndex((each) => !leadsOn(each)) + 1;
    if (end > 0 && heightOf(textOf([...page, block])) > room) {
      pages.push(textOf(page.slice(0, end)));
      page = page.slice(end);
    }
    page.push(block);
  }
  return [...pages, textOf(page)];
}

/** Cuts a primer into steps: one for each command, and more where there is much to read between two. */
export function lessonStepsOf(primer: string): LessonStep[] {
  const room = needsLiveMap(primer) ? MOST_LINES.underMap : MOST_LINES.alone;
  const steps: LessonStep[] = [];
  let unread: MarkedToken[] = [];
  for (const block of blocksOf(primer)) {
    if (block.type !== 'code' || block.lang !== 'sh') {
      unread.push(block);
      continue;
    }
    const pages = pagesOf(unread, room);
    const commands = commandsIn(block.text);
    // A long command would push the text, and the output that it speaks of, off the screen.
    const [first = ''] = commands;
    const standsAlone = isForReading(first) && heightOf(`${pages.at(-1)}\n${first}`) > room;
    const leadIn = standsAlone ? '' : (pages.pop() ?? '');
    steps.push(...pages.map((text) => ({ text })));
    steps.push(...commands.map((command, index) => ({ text: index === 0 ? leadIn : '', command })));
    unread = [];
  }
  return [...steps, ...pagesOf(unread, room).map((text) => ({ text }))];
}
