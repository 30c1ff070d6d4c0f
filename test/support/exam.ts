import type { LiveAttempt } from '../../src/trainer/attempt/live-attempt.ts';

async function enter(attempt: LiveAttempt, lines: string) {
  attempt.submit(lines);
  await attempt.idle();
}

const promptOf = (attempt) => attempt.state().activity.prompt ?? '';

async function returnToBase(attempt: LiveAttempt) {
  while (!promptOf(attempt).includes('@base:')) await enter(attempt, 'exit');
}

/** Types a solution as the exam's rules require: each `ssh` to another machine is typed in a second shell, on base. */
export async function solveFromBase(attempt: LiveAttempt, { host, examHost, solution }) {
  await enter(attempt, `ssh ${examHost}`);
  for (const line of solution.trimEnd().split('\n')) {
    const [, machine, command] = /^ssh (\S+)(.*)/.exec(line) ?? [];
    if (machine) {
      const words = await expanded(attempt, command);
      await enter(attempt, `term\nssh ${machine === host ? examHost : `${examHost}-${machine}`} ${words}`);
    } else await enter(attempt, line);
    if (promptOf(attempt).includes('@base:') && attempt.state().shells.length > 1) await enter(attempt, 'exit');
  }
  for (await returnToBase(attempt); attempt.state().shells.length > 1; await returnToBase(attempt)) {
    await enter(attempt, 'exit');
  }
}

/** What a candidate copies from one terminal to the other, such as the output of `kubeadm token create`. */
async function expanded(attempt: LiveAttempt, words: string) {
  if (!words.includes('$')) return words;
  await enter(attempt, `printf '%q ' ${words}; echo`);
  return attempt.state().scrollback.at(-1).text;
}
