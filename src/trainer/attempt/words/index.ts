import { check, hint, reference, solution } from './coaching.ts';
import { finish, help, reset } from './control.ts';
import { demo } from './demo.ts';
import { nextStep, repeatStep, typeStep } from './lesson.ts';
import { undo, walkthrough } from './method.ts';
import { done, flag, goto, next, overview, prev, task } from './moving.ts';
import { endRound, skipReflex } from './reflex.ts';
import { layout, notes, pin, term } from './room.ts';
import { livemap, TOOL_WORDS } from './tools.ts';
import type { Word } from './word.ts';

/** In the order in which help shows them. Two words may share a name, if they share no mode. */
export const WORDS: readonly Word[] = [
  // A lesson
  typeStep,
  nextStep,
  repeatStep,
  // Coaching
  check,
  hint,
  walkthrough,
  solution,
  undo,
  livemap,
  ...TOOL_WORDS,
  reference,
  demo,
  // Moving about
  next,
  prev,
  goto,
  flag,
  done,
  task,
  overview,
  skipReflex,
  // The room
  term,
  notes,
  pin,
  layout,
  // The attempt
  reset,
  finish,
  endRound,
  help,
];
