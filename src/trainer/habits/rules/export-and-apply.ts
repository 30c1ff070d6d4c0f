import { isKubectl, kubectlFor, targetOf } from '../calls.ts';
import { type Finding, type Habit, timeOf } from '../habit.ts';

export const exportAndApply: Habit = {
  id: 'export-and-apply',
  title: 'Three commands where `edit` is one',
  find({ calls }): Finding | undefined {
    for (const exported of calls.filter((call) => isKubectl(call, 'get') && call.file)) {
      const { kind, name } = targetOf(exported);
      const applied = calls.find(
        (call) =>
          isKubectl(call, 'apply') &&
          call.flags.get('-f') === exported.file &&
          call.command.output.includes(`/${name} configured`),
      );
      if (!applied) continue;
      const instead = `\`${kubectlFor(exported)} edit ${kind} ${name}\` fetches it, opens it and applies it.`;
      return { instead, seconds: timeOf([exported, applied]) };
    }
    return undefined;
  },
};
