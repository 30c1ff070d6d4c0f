import { counted } from '../../base/text.ts';
import { REFLEX_MEMORY, standingIn } from '../../trainer/reflex/memory.ts';
import { REFLEX_TOPICS, reflexTopicNamed } from '../../trainer/reflex/topics.ts';
import { clauses } from '../../trainer/wording.ts';
import { openStoredHistory } from '../open-trainer.ts';
import { print, printJson } from '../output.ts';

export function runReflexList(name: string | undefined, { json }: { json?: boolean }): void {
  const memory = openStoredHistory().settings.read(REFLEX_MEMORY);
  const topics = name === undefined ? REFLEX_TOPICS : [reflexTopicNamed(name)];
  const standings = topics.map((topic) => standingIn(topic, memory));
  const lines = standings.map(({ topic, title, prompts, quick, due }) => {
    const counts = clauses(counted(prompts, 'prompt'), quick > 0 && `${quick} quick`, due > 0 && `${due} to repeat`);
    return `${topic.padEnd(12)}${title.padEnd(30)}${counts}\n`;
  });
  if (json) printJson(standings);
  else print(lines.join(''));
}
