import type { User } from '../../../shell/files.ts';
import { parseOptions } from '../../../shell/options.ts';
import type { Invocation } from '../../../shell/program.ts';
import { shellQuote } from '../../../shell/quote.ts';
import { DEFAULT_PATH } from '../../../shell/shell.ts';
import { fail, type HostCommand, isRoot, print } from '../host-command.ts';
import { readOptions } from '../options.ts';
import { logIn, userOn } from './session.ts';

const SUDO_OPTIONS = {
  simulated: 'i|login s|shell u|user= E|preserve-env H|set-home n|non-interactive v|validate l|list',
  lacking: 'A askpass B b background C D chdir e edit g group K k P p prompt R r S stdin T t U V',
  stopAtOperand: true,
};
const CD_REFUSAL = `sudo: cd: command not found
sudo: "cd" is a shell built-in command, it cannot be run directly.
sudo: the -s option may be used to run a privileged shell.
sudo: the -D option may be used to run a command in a specific directory.`;
const KEPT_VARIABLES = ['TERM', 'LANG'];

function loginVariables({ name, home }: User): Record<string, string> {
  return { HOME: home, USER: name, LOGNAME: name, SHELL: '/bin/bash', PATH: DEFAULT_PATH };
}

/** sudo drops the caller's variables, which is why `sudo kubectl` does not see an exported KUBECONFIG. */
function variablesFor({ env, user: caller }: Invocation, user: User, preserve: boolean): Record<string, string> {
  const kept = Object.entries(env).filter(([name]) => preserve || KEPT_VARIABLES.includes(name));
  const home = preserve && env.HOME ? env.HOME : user.home;
  return { ...Object.fromEntries(kept), ...loginVariables(user), HOME: home, SUDO_USER: caller.name };
}

export const sudo: HostCommand = {
  name: 'sudo',
  async run(invocation, host): Promise<number> {
    const options = readOptions(invocation, SUDO_OPTIONS);
    const name = options.value('u') ?? 'root';
    const user = userOn(host.machine, name);
    if (!user) return fail(invocation, `sudo: unknown user ${name}`);
    if (options.has('v')) return 0;
    if (options.has('l')) {
      const heading = `User ${invocation.user.name} may run the following commands on ${host.machine.hostname}:`;
      return print(invocation, [heading, '    (ALL) NOPASSWD: ALL']);
    }
    const env = variablesFor(invocation, user, options.has('E'));
    const cwd = options.has('i') ? user.home : invocation.cwd;
    const words = [...options.operands];
    while (/^\w+=/.test(words[0] ?? '')) {
      const [variable = '', ...value] = words.shift()?.split('=') ?? [];
      env[variable] = value.join('=');
    }
    const wantsShell = options.has('i') || options.has('s');
    if (words.length === 0 && !wantsShell) return fail(invocation, 'usage: sudo [-E] [-u user] [-i | -s] [command]');
    if (/^(bash|sh|\/bin\/bash)?$/.test(words.join(' ')))
      return logIn(invocation, host, { machine: host.machine, user, cwd, env });
    if (words[0] === 'cd' && !wantsShell) return fail(invocation, CD_REFUSAL);
    // An alias such as `k` is the caller's own, so sudo does not find it.
    const lookUp = `which ${shellQuote(words.slice(0, 1))}`;
    if (
      !wantsShell &&
      !words[0]?.includes('/') &&
      (await invocation.run(lookUp, { user, cwd, env, capture: () => {} })) !== 0
    )
      return fail(invocation, `sudo: ${words[0]}: command not found`);
    return invocation.run(shellQuote(words), { user, cwd, env });
  },
};

export const su: HostCommand = {
  name: 'su',
  run(invocation, host): number | Promise<number> {
    const options = parseOptions(invocation.args, 'l|login c|command=');
    const name = options.operands.find((operand) => operand !== '-') ?? 'root';
    const user = userOn(host.machine, name);
    if (!user) return fail(invocation, `su: user ${name} does not exist`);
    // No account has a password, so only root can become someone else.
    if (!isRoot(invocation)) return fail(invocation, 'su: Authentication failure');
    const isLogin = options.has('l') || options.operands.includes('-');
    const cwd = isLogin ? user.home : invocation.cwd;
    const env = { ...(isLogin ? {} : invocation.env), ...loginVariables(user) };
    const command = options.value('c');
    if (command !== undefined) return invocation.run(command, { user, cwd, env });
    return logIn(invocation, host, { machine: host.machine, user, cwd, env });
  },
};
