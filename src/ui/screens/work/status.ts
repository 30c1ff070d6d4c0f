import type { AttemptState, TaskState, TimerReading } from '../../../trainer/attempt/live-attempt.ts';
import type { Curriculum } from '../../../trainer/bank/bank.ts';
import { countMet, secondsText } from '../../../trainer/reflex/result.ts';
import type { HeaderProps } from '../../components/header.tsx';
import { clockTime } from '../../text/figures.ts';
import { accent, alert, bad, bold, caution, dim, good, inverse } from '../../text/style.ts';
import { MODE_NAMES, subjectOf, titleIn } from '../names.ts';

/** More marks than this would crowd out the title. */
const MOST_MARKS = 24;
const SHORT_SECONDS = 5 * 60;
const LAST_SECONDS = 60;

function markOfTask({ flagged, done, touched }: TaskState, isCurrent: boolean): string {
  if (isCurrent) return bold(accent('▣'));
  if (flagged) return caution('⚑');
  if (done) return good('✓');
  return touched ? '■' : dim('□');
}

function timeOf({ seconds, secondsLeft }: TimerReading): string {
  if (secondsLeft === undefined) return dim(clockTime(seconds));
  const text = `${clockTime(Math.ceil(secondsLeft))} left`;
  if (secondsLeft <= LAST_SECONDS) return inverse(bad(` ${text} `));
  return secondsLeft <= SHORT_SECONDS ? alert(` ${text} `) : bold(text);
}

export function statusOf(state: AttemptState, timer: TimerReading, { topics }: Curriculum): HeaderProps {
  const { mode, tasks, current, lesson, round } = state;
  if (round) {
    const best = round.best === undefined ? [] : [dim(`your best ${secondsText(round.best)}`)];
    const facts = [...best, `${countMet(round.results)} met`, timeOf(timer)];
    return { title: MODE_NAMES[mode], subject: subjectOf(state), facts };
  }
  if (lesson) {
    return {
      title: MODE_NAMES[mode],
      subject: subjectOf(state),
      facts: [dim(`step ${lesson.step} of ${lesson.steps}`)],
    };
  }
  if (mode === 'sandbox') return { title: MODE_NAMES[mode], subject: dim('Nothing here is graded or kept.') };
  const question = tasks[current]?.question;
  const isSet = tasks.length > 1;
  const marks =
    isSet && tasks.length <= MOST_MARKS ? tasks.map((task, index) => markOfTask(task, index === current)) : [];
  return {
    title: MODE_NAMES[mode] + (isSet ? ` ${current + 1}/${tasks.length}` : ''),
    // The task's panel has the question's title already.
    subject: question?.title === state.title ? titleIn(topics, question.topic) : subjectOf(state),
    facts: [marks.join(''), timeOf(timer)],
  };
}
