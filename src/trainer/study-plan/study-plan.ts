import { difference } from 'es-toolkit';
import { sumOf } from '../../base/sums.ts';
import { counted } from '../../base/text.ts';
import { EXAM } from '../attempt/plan.ts';
import type { Bank } from '../bank/bank.ts';
import { WEAK_BELOW } from '../coach/progress/advice.ts';
import { dayOfAttempt, formatDay } from '../coach/progress/days.ts';
import { type Standing, standingsOf, topicsOnOffer } from '../coach/progress/mastery.ts';
import { resultsOf } from '../coach/progress/results.ts';
import { type CourseProgress, type CourseStep, isUntouched } from '../course/progress.ts';
import type { AttemptSummary } from '../history/summary.ts';
import { dayOfDate, type Goal } from './goal.ts';
import { examShares, minutesOf, placementItem, type StudyItem, stepItem, taskItem } from './items.ts';
import { type Review, type StudyDay, schedule } from './schedule.ts';

/** In days before the exam, with the days that a plan must have for it. The last day is for light work. */
const MOCK_EXAMS = [
  { before: 2, leastDays: 0 },
  { before: 5, leastDays: 10 },
  { before: 9, leastDays: 21 },
  { before: 14, leastDays: 45 },
];
/** A mock exam as recent as this stands for one that is planned. */
const FRESH_EXAM_DAYS = 2;
/** Every later lesson builds on these first units. */
const FOUNDATION_UNITS = 2;

export interface StudyPlan extends Goal {
  /** From today to the day before the exam. */
  days: { date: string; items: StudyItem[] }[];
  /** The lessons and checkpoints for which there is no time. */
  leftOut: StudyItem[];
  /** What the learner should know of it, in whole sentences. */
  notes: string[];
}

export interface Learner {
  bank: Bank;
  /** Finished, and newest first. */
  attempts: readonly AttemptSummary[];
  progress: CourseProgress;
  today: number;
}

function studyDays({ examDate, minutes }: Goal, { attempts, today }: Learner): StudyDay[] {
  const examDay = dayOfDate(examDate);
  const count = examDay - today;
  const lastExam = attempts.find(({ mode }) => mode === 'exam');
  const firstUseful = lastExam ? dayOfAttempt(lastExam) + FRESH_EXAM_DAYS : today;
  // Once work has begun, the plan counts from then, so that a mock exam does not vanish as its day comes near.
  const span = examDay - Math.min(today, ...attempts.slice(-1).map(dayOfAttempt));
  const mockDays = MOCK_EXAMS.filter(({ leastDays }) => span >= leastDays).map(({ before }) => examDay - before);
  const hasMissedAll = count === 1 && !lastExam;
  const spent = sumOf(attempts, (attempt) => (dayOfAttempt(attempt) === today ? attempt.seconds / 60 : 0));
  return Array.from({ length: Math.max(1, count) }, (_, offset) => ({
    day: today + offset,
    minutes: offset === 0 ? Math.max(0, Math.floor(minutes - spent)) : minutes,
    isMockExam: hasMissedAll || (today + offset >= firstUseful && mockDays.includes(today + offset)),
  }));
}

/** What is still to learn, in the course's order. A topic that has gone well in practice needs no lesson. */
function courseWork({ bank, progress }: Learner, standings: readonly Standing[]): StudyItem[] {
  const masteryOf = (id: string | undefined): number | undefined =>
    standings.find(({ topic }) => topic.id === id)?.mastery;
  const topics = topicsOnOffer(bank);
  return progress.steps.flatMap((step: CourseStep) => {
    const item = stepItem(step);
    const mastery = masteryOf(item.topic);
    if (step.state === 'open') return (mastery ?? 0) < WEAK_BELOW ? item : [];
    const untried = mastery === undefined && topics.find(({ id }) => id === item.topic);
    return untried ? taskItem('practice', untried) : [];
  });
}

/** Where time is short, what brings the fewest points for its minutes goes first, and the first lessons last. */
function leastUsefulFirst(items: readonly StudyItem[], { bank, progress }: Learner): StudyItem[] {
  const shares = examShares(bank);
  const foundation = progress.units.slice(0, FOUNDATION_UNITS).flatMap(({ steps }) => steps.map(({ id }) => id));
  const worthOf = ({ kind, step = '', topic, minutes }: StudyItem): number => {
    if (kind === 'checkpoint') return 0;
    if (kind === 'placement' || foundation.includes(step)) return Number.MAX_VALUE;
    // A skill such as JSONPath helps in many tasks, and counts as a frequent topic does.
    return (topic === undefined ? Math.max(...shares.values()) / 2 : (shares.get(topic) ?? 0)) / minutes;
  };
  return items.toReversed().sort((a, b) => worthOf(a) - worthOf(b));
}

function shortageNote(leftOut: readonly StudyItem[], dayCount: number, { minutes }: Goal, bank: Bank): string {
  const shares = examShares(bank);
  const topics = leftOut.flatMap(({ topic }) => topic ?? []);
  const share = Math.round(sumOf(topics, (topic) => shares.get(topic) ?? 0));
  const checkpoints = leftOut.filter(({ kind }) => kind === 'checkpoint').length;
  const needed = minutes + Math.ceil((1.5 * minutesOf(leftOut)) / dayCount / 5) * 5;
  return (
    `Time is too short for everything. The plan leaves out ${counted(checkpoints, 'checkpoint')} and ` +
    `${counted(topics.length, 'topic')}, which bring the least for their time: about ${share}% of an exam's points. ` +
    `All of it would take about ${needed} minutes a day.`
  );
}

/** It is made anew from the attempts each time, so results and missed days change it at once. */
export function studyPlanOf(goal: Goal, learner: Learner): StudyPlan {
  const { bank, attempts, progress, today } = learner;
  const standings = standingsOf(resultsOf(attempts), bank);
  const shares = examShares(bank);
  const days = studyDays(goal, learner);

  function reviewOf(id: string, dueDay: number, isWeak = false): Review | undefined {
    const topic = bank.curriculum.topics.find((each) => each.id === id);
    return topic && { topic, share: shares.get(id) ?? 0, dueDay, isWeak };
  }

  const reviews = standings.flatMap(({ topic, mastery, dueDay, results }) => {
    const isWeak = mastery < WEAK_BELOW;
    const dayAfter = (results.at(-1)?.day ?? today) + 1;
    return reviewOf(topic.id, isWeak ? Math.min(dueDay, dayAfter) : dueDay, isWeak) ?? [];
  });
  const deal = (course: readonly StudyItem[]): ReturnType<typeof schedule> =>
    schedule(days, { course, reviews, reviewOf }, goal.minutes);

  const all = courseWork(learner, standings);
  const needsPlacement = isUntouched(progress) && minutesOf(deal(all)[1]) > minutesOf(all) / 2;
  if (needsPlacement) all.unshift(placementItem(bank));
  const dispensable = leastUsefulFirst(all, learner);
  let kept = all;
  let [dealt, unplaced] = deal(kept);
  while (unplaced.length > 0) {
    // Leaving one out moves all that follow, so many are taken only in steps.
    const dropped = dispensable.splice(0, Math.ceil(unplaced.length / 4));
    kept = difference(kept, dropped);
    [dealt, unplaced] = deal(kept);
  }
  const leftOut = difference(all, kept);
  const notes = [
    leftOut.length > 0 && shortageNote(leftOut, days.length, goal, bank),
    needsPlacement && 'If you know some Kubernetes, the placement drill takes it out of the plan.',
    goal.minutes < EXAM.minutes && days.some((day) => day.isMockExam) && 'A mock exam takes two hours on its day.',
    dayOfDate(goal.examDate) === today && 'The exam is today. Keep the work light.',
  ];
  return {
    ...goal,
    days: days.map(({ day }, index) => ({ date: formatDay(day), items: dealt[index] ?? [] })),
    leftOut,
    notes: notes.filter((note) => typeof note === 'string'),
  };
}
