import { vi } from 'vitest';
import type { AttemptState, TaskState, TimerReading } from '../../../src/trainer/attempt/live-attempt.ts';
import { PROMPT, TAINT } from './records.ts';

export function taskState(more: Partial<TaskState> = {}): TaskState {
  const text = 'Taint `worker-2` with `env=staging:NoSchedule`.';
  return {
    question: TAINT,
    text,
    host: 'cp1',
    points: 4,
    flagged: false,
    done: false,
    touched: false,
    hints: { shown: [], total: 3 },
    ...more,
  };
}

function withOneShell(state: AttemptState): AttemptState {
  const { activity, scrollback, shells = [{ number: 1, activity, scrollback }] } = state;
  return { ...state, shells };
}

/** An attempt whose state the test sets, and which records the intents that it is sent. */
export function stagedAttempt(first: Partial<AttemptState> = {}, reading: Partial<TimerReading> = {}) {
  let listener = () => {};
  let state: AttemptState = withOneShell({
    mode: 'practice',
    title: 'Taints and tolerations',
    tasks: [taskState()],
    current: 0,
    activity: { kind: 'prompt', prompt: PROMPT, purpose: 'command' },
    scrollback: [],
    commandHistory: [],
    words: ['next', 'prev', 'flag', 'finish'].map((name) => ({ name, usage: name, summary: `what ${name} does` })),
    currentShell: 1,
    notes: { text: '', isOpen: false },
    layout: {},
    ...first,
  });
  return {
    change(more: Partial<AttemptState>) {
      state = withOneShell({ ...state, shells: undefined, ...more });
      listener();
    },
    state: () => state,
    subscribe(next: () => void) {
      listener = next;
      return () => {};
    },
    timer: () => ({ seconds: 65, taskSeconds: 65, ...reading }),
    complete: (line: string) => ({ start: line.lastIndexOf(' ') + 1, candidates: ['worker-1', 'worker-2'] }),
    liveMap: () => undefined,
    idle: async () => {},
    tick: vi.fn(),
    submit: vi.fn(),
    interrupt: vi.fn(),
    endInput: vi.fn(),
    finishEdit: vi.fn(),
    closePager: vi.fn(),
    confirm: vi.fn(),
    perform: vi.fn(),
    setLayout: vi.fn(),
    choose: vi.fn(),
    leave: vi.fn(),
  };
}
