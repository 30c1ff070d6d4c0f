import type { Topic } from '../bank/bank.ts';
import { DRILL_MINUTES, drillItem, MOCK_EXAM, minutesOf, type StudyItem, TASK_MINUTES, taskItem } from './items.ts';

/** While there are lessons left, reviews and weak spots get at most this much of a day. */
const REVIEW_SHARE = 0.25;
/** Days until a new topic is first reviewed, and how much longer each later wait is. */
const FIRST_WAIT = 4;
const WAIT_GROWTH = 2.5;

export interface Review {
  topic: Topic;
  /** The topic's part of the exam. */
  share: number;
  dueDay: number;
  isWeak: boolean;
}

export interface StudyDay {
  day: number;
  /** What is left of it for study. */
  minutes: number;
  isMockExam: boolean;
}

export interface Work {
  /** In the order in which they are to be done. */
  course: readonly StudyItem[];
  /** The topics that have been tried. */
  reviews: readonly Review[];
  /** The first review of a topic, were it learnt on that day. */
  reviewOf(topic: string, dueDay: number): Review | undefined;
}

class ReviewQueue {
  readonly #cards: { review: Review; wait: number }[];

  constructor(reviews: readonly Review[]) {
    this.#cards = reviews.map((review) => ({ review, wait: FIRST_WAIT }));
  }

  add(review: Review): void {
    if (!this.#cards.some((card) => card.review.topic === review.topic)) this.#cards.push({ review, wait: FIRST_WAIT });
  }

  /** Weak spots first, then what counts most in the exam and has waited longest. Each is taken to go well. */
  take(day: number, minutes: number): StudyItem[] {
    const urgencyOf = ({ share, dueDay }: Review): number => share * (1 + day - dueDay);
    const taken = this.#cards
      .filter(({ review }) => review.dueDay <= day)
      .sort(({ review: a }, { review: b }) => Number(b.isWeak) - Number(a.isWeak) || urgencyOf(b) - urgencyOf(a))
      .slice(0, Math.max(0, Math.floor(minutes / TASK_MINUTES)));
    const items = taken.map(({ review }) => taskItem(review.isWeak ? 'weak' : 'review', review.topic));
    for (const card of taken) {
      card.wait = card.review.isWeak ? FIRST_WAIT : Math.ceil(card.wait * WAIT_GROWTH);
      card.review = { ...card.review, dueDay: day + card.wait, isWeak: false };
    }
    return items;
  }
}

/** Deals the work out over the days, and gives what of the course found no room. */
export function schedule(days: readonly StudyDay[], work: Work, dailyMinutes: number): [StudyItem[][], StudyItem[]] {
  const course = [...work.course];
  const reviews = new ReviewQueue(work.reviews);

  function fill({ day, minutes, isMockExam }: StudyDay): StudyItem[] {
    const items = isMockExam ? [MOCK_EXAM] : [];
    const room = (): number => minutes - minutesOf(items);
    items.push(...reviews.take(day, Math.min(room(), REVIEW_SHARE * dailyMinutes)));
    for (let next = course[0]; next; next = course[0]) {
      // A lesson that is longer than any day gets a whole day.
      const needsWholeDay = next.minutes > dailyMinutes * (1 - REVIEW_SHARE) && minutes === dailyMinutes && !isMockExam;
      const isFirst = items.every(({ kind }) => kind === 'review' || kind === 'weak');
      if (next.minutes > room() && !(needsWholeDay && isFirst)) break;
      items.push(next);
      course.shift();
      const review = next.topic === undefined ? undefined : work.reviewOf(next.topic, day + FIRST_WAIT);
      if (review) reviews.add(review);
    }
    while (room() < 0 && ['review', 'weak'].includes(items[0]?.kind ?? '')) items.shift();
    items.push(...reviews.take(day, room()));
    if (course.length === 0 && room() >= TASK_MINUTES) items.push(drillItem(Math.min(room(), DRILL_MINUTES)));
    return items;
  }

  return [days.map(fill), course];
}
