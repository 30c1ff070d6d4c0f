import type { MarkedToken } from 'marked';
import { blocksOf } from './page.ts';

/** One block of a primer's commands, with the paragraph that leads up to it. */
export interface Step {
  narration: string;
  commands: string;
}

function narrationOf(block: MarkedToken | undefined): string {
  if (block === undefined || block.type === 'code') return '';
  return (block.type === 'heading' ? block.text : block.raw.trim()).replace(/\s*\n\s*/g, ' ');
}

export function stepsOf(markdown: string): Step[] {
  // An indented block is a diagram or a table, which cannot be told as a sentence.
  const blocks = blocksOf(markdown).filter((block) => block.type !== 'code' || block.codeBlockStyle !== 'indented');
  return blocks.flatMap((block, index) =>
    block.type === 'code' && block.lang === 'sh'
      ? { narration: narrationOf(blocks[index - 1]), commands: block.text }
      : [],
  );
}

/** A primer that speaks of the live map is meant to be watched on it. */
export function needsLiveMap(primer: string): boolean {
  return primer.includes('live map');
}
