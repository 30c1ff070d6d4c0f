import { podStory, stateOf } from './pod-story.ts';
import { findObject, namesOf, type Subject } from './subject.ts';

export const pod: Subject = {
  names: namesOf('pods'),
  usage: 'pod NAME',
  summary: 'where it can run, why it fails, when it is evicted',
  explain(inquiry): string[] {
    const found = findObject('pods', inquiry);
    return [`Pod ${found.metadata.name} is ${stateOf(found)}.`, ...podStory(found, inquiry.world)];
  },
};
