import { LimitExceeded } from '../../../base/limits.ts';
import { parseYamlDocuments, YamlError } from '../../../base/yaml/read.ts';
import type { TypedCommand } from '../calls.ts';
import { generatorOf } from '../generators.ts';
import { type Finding, type Habit, timeOf } from '../habit.ts';

/** A heredoc, or a file that was empty when the editor opened it. */
function typedTexts({ text, edits }: TypedCommand): string[] {
  const heredoc = /<<.*\n([\s\S]*)\n.*$/.exec(text)?.[1] ?? [];
  return edits.flatMap(({ before, after }) => (before.trim() === '' ? after : [])).concat(heredoc);
}

function generatorsIn(text: string): string[] {
  try {
    return parseYamlDocuments(text).flatMap((manifest) => generatorOf(manifest) ?? []);
  } catch (error) {
    if (error instanceof YamlError || error instanceof LimitExceeded) return [];
    throw error;
  }
}

export const handWrittenYaml: Habit = {
  id: 'hand-written-yaml',
  title: 'YAML typed by hand where a generator exists',
  find({ commands }): Finding | undefined {
    const typed = commands.flatMap((command) =>
      typedTexts(command)
        .flatMap(generatorsIn)
        .map((generator) => ({ command, generator })),
    );
    if (!typed[0]) return undefined;
    const instead = `Start from \`${typed[0].generator} --dry-run=client -o yaml > new.yaml\`, and add only what is missing.`;
    return { instead, seconds: timeOf(typed) };
  },
};
