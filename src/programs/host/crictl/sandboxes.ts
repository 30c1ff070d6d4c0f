import { flag } from '../../command-line/flags.ts';
import { sandboxDetails } from './reports.ts';
import { CrictlError, define, isRunning, OUTPUT_FLAG } from './session.ts';

export const inspectPod = define({
  name: 'inspectp',
  summary: 'Print the details of a Pod',
  usage: 'POD',
  flags: { output: OUTPUT_FLAG },
  run: (session, { args, flags }) => session.printObject(sandboxDetails(session.sandbox(args[0])), flags.output),
});

export const stopPod = define({
  name: 'stopp',
  summary: "Stop all of a Pod's containers; the kubelet may start them again",
  usage: 'POD...',
  run(session, { args }): void {
    for (const id of args.length > 0 ? args : ['']) {
      for (const container of session.sandbox(id).containers) container.stop();
      session.io.out(`Stopped sandbox ${id}\n`);
    }
  },
});

export const removePod = define({
  name: 'rmp',
  summary: "Remove all of a Pod's containers",
  usage: 'POD...',
  flags: {
    all: flag.bool('All Pods.', { short: 'a' }),
    force: flag.bool('Also one that is running.', { short: 'f' }),
  },
  run(session, { args, flags }): void {
    if (args.length === 0 && !flags.all) throw new CrictlError('ID cannot be empty');
    for (const id of flags.all ? session.sandboxes().map((each) => each.id) : args) {
      const { containers } = session.sandbox(id);
      if (!flags.force && containers.some(isRunning))
        throw new CrictlError(`pod sandbox "${id}" is running, please stop it first`);
      for (const container of containers) container.remove();
      session.io.out(`Removed sandbox ${id}\n`);
    }
  },
});
