import { RequestError } from '../errors.ts';
import { likelyTypo, listed } from '../wording.ts';
import readReflexes, { type ReflexTopic } from './reflexes.data.ts';

export const REFLEX_TOPICS: readonly ReflexTopic[] = readReflexes();

export const ALL_REFLEXES: ReflexTopic = {
  id: 'all',
  title: 'All topics',
  prompts: REFLEX_TOPICS.flatMap(({ prompts }) => prompts),
};

/** Throws a RequestError. */
export function reflexTopicNamed(name = ALL_REFLEXES.id): ReflexTopic {
  const topic = [ALL_REFLEXES, ...REFLEX_TOPICS].find(({ id }) => id === name.toLowerCase());
  if (topic) return topic;
  const ids = REFLEX_TOPICS.map(({ id }) => id);
  const meant = likelyTypo(name, ids);
  const advice = meant ? `did you mean ${meant}?` : `the topics are ${listed(ids)}`;
  throw new RequestError(`there are no reflexes on "${name}"; ${advice}`);
}
