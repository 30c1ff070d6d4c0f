// Who and where a container is.
import type { ContainerHandle } from '../../kube/api/node-agent.ts';
import { parseOptions } from '../../shell/options.ts';
import type { Invocation, Program } from '../../shell/program.ts';
import type { ProgramContext } from '../context.ts';

function printing(name: string, line: (invocation: Invocation) => string): Program {
  return {
    name,
    run(invocation): number {
      invocation.out(`${line(invocation)}\n`);
      return 0;
    },
  };
}

/** An id that the image has no account for is shown bare. */
function id({ args, user }: Invocation): string {
  const options = parseOptions(args, 'u|user g|group G|groups n|name');
  const groups = [...new Set([user.gid, ...(user.groups ?? [])])];
  const ownName = user.name === String(user.uid) ? undefined : user.name;
  const nameOf = (number: number): string | undefined =>
    number === 0 ? 'root' : number === user.uid ? ownName : undefined;
  const labelled = (number: number): string => (nameOf(number) ? `${number}(${nameOf(number)})` : String(number));
  const alone = (number: number): string => (options.has('n') && nameOf(number)) || String(number);
  if (options.has('u')) return alone(user.uid);
  if (options.has('g')) return alone(user.gid);
  if (options.has('G')) return groups.map(alone).join(' ');
  return `uid=${labelled(user.uid)} gid=${labelled(user.gid)} groups=${groups.map(labelled).join(',')}`;
}

const whoami: Program = {
  name: 'whoami',
  run({ user, out, err }): number {
    const isNameless = user.name === String(user.uid);
    if (isNameless) err(`whoami: unknown uid ${user.uid}\n`);
    else out(`${user.name}\n`);
    return Number(isNameless);
  },
};

export function identityPrograms(container: ContainerHandle, { view }: ProgramContext): Program[] {
  const hostname = ({ args, files }: Invocation): string => {
    const options = parseOptions(args, 'i|ip-address I f|fqdn s|short');
    if (options.has('i') || options.has('I')) return container.address;
    const qualified =
      options.has('f') &&
      files
        .read('/etc/hosts')
        .split(/\s/)
        .find((word) => word.startsWith(`${container.hostname}.`));
    return qualified || container.hostname;
  };
  const uname = ({ args }: Invocation): string => {
    const kernel = view.get('nodes', { name: container.pod().spec.nodeName ?? '' })?.status.nodeInfo?.kernelVersion;
    const facts = { s: 'Linux', n: container.hostname, r: kernel, m: 'x86_64', o: 'GNU/Linux' };
    const options = parseOptions(args, 'a|all s n r m o');
    const asked = Object.entries(facts).filter(([letter]) => options.has('a') || options.has(letter));
    return asked.map(([, fact]) => fact).join(' ') || facts.s;
  };
  return [printing('id', id), whoami, printing('hostname', hostname), printing('uname', uname)];
}
