import { mean } from 'es-toolkit';
import type { Bank, Topic } from '../../bank/bank.ts';
import { type HabitTrend, habitTrends } from '../../habits/tally.ts';
import type { AttemptSummary } from '../../history/summary.ts';
import { type Advice, dueTopics, weakestTopics } from './advice.ts';
import { dayOf, formatDay } from './days.ts';
import { type Standing, standingsOf, topicsOnOffer } from './mastery.ts';
import { type Readiness, readinessOf } from './readiness.ts';
import { type BestTime, bestTimesOf, type Streak, streakOf, type TrendPoint, trendOf } from './records.ts';
import { resultsOf } from './results.ts';

export interface Mastered {
  id: string;
  title: string;
  /** In percent; null where it is untried. */
  mastery: number | null;
}

export interface TopicStats extends Mastered {
  competency: string;
  tries: number;
  due: string | null;
}

/** Of a domain or a competency. Its mastery is the mean of the topics that were tried. */
export interface GroupStats extends Mastered {
  topicsTried: number;
  topics: number;
  /** The topics that were tried, in percent. */
  coverage: number;
}

/** All that the progress screen shows, as `stats --json` prints it. */
export interface Stats {
  today: string;
  attempts: number;
  streak: Streak;
  readiness: Readiness;
  due: Advice[];
  weakest: Advice[];
  domains: (GroupStats & { weight: number })[];
  competencies: (GroupStats & { domain: string })[];
  topics: TopicStats[];
  trend: TrendPoint[];
  bestTimes: BestTime[];
  habits: HabitTrend[];
}

function inPercent(share: number): number {
  return Math.round(100 * share);
}

function topicStats(topic: Topic, standings: readonly Standing[]): TopicStats {
  const { id, title, competency } = topic;
  const standing = standings.find((each) => each.topic === topic);
  const due = standing ? formatDay(standing.dueDay) : null;
  const mastery = standing ? inPercent(standing.mastery) : null;
  return { id, title, competency, mastery, tries: standing?.results.length ?? 0, due };
}

export function statsOf(attempts: readonly AttemptSummary[], bank: Bank, now: number): Stats {
  const today = dayOf(now);
  const results = resultsOf(attempts);
  const standings = standingsOf(results, bank);
  const topics = topicsOnOffer(bank);

  function withMastery<Group extends { id: string }>(
    group: Group,
    level: 'domain' | 'competency',
  ): Group & Omit<GroupStats, 'title'> {
    const own = topics.filter((topic) => topic[level] === group.id);
    const tried = standings.filter(({ topic }) => own.includes(topic)).map(({ mastery }) => mastery);
    return {
      ...group,
      mastery: tried.length > 0 ? inPercent(mean(tried)) : null,
      topicsTried: tried.length,
      topics: own.length,
      coverage: inPercent(tried.length / Math.max(1, own.length)),
    };
  }

  return {
    today: formatDay(today),
    attempts: attempts.length,
    streak: streakOf(attempts, today),
    readiness: readinessOf(attempts, bank, today),
    due: dueTopics(standings, today),
    weakest: weakestTopics(standings),
    domains: bank.curriculum.domains.map((domain) => withMastery(domain, 'domain')),
    competencies: bank.curriculum.competencies.map((competency) => withMastery(competency, 'competency')),
    topics: topics.map((topic) => topicStats(topic, standings)),
    trend: trendOf(attempts),
    bestTimes: bestTimesOf(results),
    habits: habitTrends(attempts),
  };
}
