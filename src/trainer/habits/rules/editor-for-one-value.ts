import { diffLines } from '../../review/diff-lines.ts';
import { type Call, isKubectl, kubectlFor, targetOf } from '../calls.ts';
import { type Finding, type Habit, timeOf } from '../habit.ts';

/** The command that makes the edit's only change. */
function commandFor(call: Call): string | undefined {
  const edit = call.command.edits.at(-1);
  const changes = edit ? diffLines(edit, 0).filter((line) => /^[+-]/.test(line)) : [];
  const [, field, value] = /^\+[ -]*(image|replicas): (\S+)$/.exec(changes[1] ?? '') ?? [];
  if (!edit || changes.length !== 2 || !field) return undefined;
  const { kind, name } = targetOf(call);
  if (field === 'replicas') return `${kubectlFor(call)} scale ${kind} ${name} --replicas=${value}`;
  const container = /^ +name: (\S+)/m.exec(edit.after.slice(edit.after.indexOf(`image: ${value}`)))?.[1];
  return `${kubectlFor(call)} set image ${kind}/${name} ${container}=${value}`;
}

export const editorForOneValue: Habit = {
  id: 'editor-for-one-value',
  title: 'An editor for a change that has its own command',
  find({ calls }): Finding | undefined {
    // A custom resource may have fields of the same names, which those commands do not know.
    const isWorkload = (call: Call): boolean => /^(pod|\w+\.apps)\/\S+ edited/m.test(call.command.output);
    const edits = calls.filter((call) => isKubectl(call, 'edit') && isWorkload(call) && commandFor(call));
    return edits[0] && { instead: `\`${commandFor(edits[0])}\` needs no editor.`, seconds: timeOf(edits) };
  },
};
