import { type Call, isKubectl, kubectlFor } from '../calls.ts';
import { type Finding, type Habit, timeOf } from '../habit.ts';

const EDITABLE = ['deployment', 'daemonset', 'cronjob', 'service', 'configmap', 'role', 'clusterrole', 'ingress'];

/** A Pod and a claim allow few changes, but one command replaces them from a file. */
function shorterWay(deletion: Call, creation: Call, kind: string, name: string): string | undefined {
  const [k, image, file] = [kubectlFor(deletion), creation.flags.get('--image'), creation.flags.get('-f')];
  if (image && ['deployment', 'pod'].includes(kind)) {
    return `Change it in place: \`${k} set image ${kind}/${name} '*=${image}'\`, or \`${k} edit ${kind} ${name}\`.`;
  }
  if (EDITABLE.includes(kind)) return `Change it in place: \`${k} edit ${kind} ${name}\`.`;
  return file && `One command does both: \`${k} replace --force -f ${file}\`.`;
}

export const deleteAndRecreate: Habit = {
  id: 'delete-and-recreate',
  title: 'Deleting and recreating where a change would do',
  find({ calls }): Finding | undefined {
    for (const [index, deletion] of calls.entries()) {
      const [, type, name] = /^(\S+) "(.+)" (?:force )?deleted/m.exec(deletion.command.output) ?? [];
      if (!isKubectl(deletion, 'delete') || deletion.flags.has('--cascade') || !type || !name) continue;
      const isCreation = (call: Call): boolean =>
        isKubectl(call, 'create', 'apply', 'run', 'expose') &&
        ['created', 'exposed'].some((verb) => call.command.output.includes(`${type}/${name} ${verb}`));
      const creation = calls.slice(index + 1).find(isCreation);
      const instead = creation && shorterWay(deletion, creation, type.replace(/\..*/, ''), name);
      if (instead) return { instead, seconds: timeOf([deletion, creation]) };
    }
    return undefined;
  },
};
