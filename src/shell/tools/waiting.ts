import { DAY, HOUR, MINUTE, SECOND } from '../../base/clock.ts';
import { sumOf } from '../../base/sums.ts';
import { parseOptions, UsageError } from '../options.ts';
import type { Invocation, Program } from '../program.ts';
import { shellQuote } from '../quote.ts';

const UNITS: Record<string, number> = { '': SECOND, s: SECOND, m: MINUTE, h: HOUR, d: DAY };

function intervalOf(text: string, status = 1): number {
  const [, number, unit = ''] = /^(\d+\.?\d*|\.\d+)([smhd]?)$/.exec(text) ?? [];
  if (number === undefined) throw new UsageError(`invalid time interval '${text}'`, status);
  return Math.round(Number(number) * (UNITS[unit] ?? SECOND));
}

/** A container waits in long strides; at a terminal, Ctrl-C ends it. */
async function sleepForEver(invocation: Invocation): Promise<void> {
  const stride = invocation.terminal.interactive ? SECOND : DAY;
  while (await invocation.follow(stride));
}

const sleep: Program = {
  name: 'sleep',
  async run(invocation): Promise<number> {
    const { args } = invocation;
    if (args.length === 0) throw new UsageError('missing operand');
    if (args.some((arg) => /^inf(inity)?$/i.test(arg))) await sleepForEver(invocation);
    else await invocation.sleep(sumOf(args, intervalOf));
    return 0;
  },
};

const timeout: Program = {
  name: 'timeout',
  run(invocation): Promise<number> {
    const [limit, ...command] = parseOptions(invocation.args, 's|signal= k|kill-after= foreground', true).operands;
    if (limit === undefined || command.length === 0) throw new UsageError('missing operand', 125);
    return invocation.run(shellQuote(command), { timeout: intervalOf(limit, 125) });
  },
};

const watch: Program = {
  name: 'watch',
  async run(invocation): Promise<number> {
    const { terminal } = invocation;
    const options = parseOptions(
      invocation.args,
      'n|interval= d|differences t|no-title c|color x|exec g|chgexit e|errexit',
      true,
    );
    if (options.operands.length === 0) throw new UsageError('usage: watch [-n SECONDS] COMMAND');
    const command = options.has('x') ? shellQuote(options.operands) : options.operands.join(' ');
    const interval = Math.max(100, intervalOf(options.value('n') ?? '2'));
    let shown: string | undefined;
    do {
      let output = '';
      const status = await invocation.run(command, {
        stdin: '',
        capture: (text) => {
          output += text;
        },
      });
      // Only a change is drawn, which keeps the screen still and a script's output short.
      if (output === shown) continue;
      if (terminal.interactive) terminal.clear();
      invocation.out(options.has('t') ? output : `Every ${(interval / SECOND).toFixed(1)}s: ${command}\n\n${output}`);
      if (options.has('d')) invocation.err('not simulated: watch -d; changes are not highlighted\n');
      if ((options.has('g') && shown !== undefined) || (options.has('e') && status !== 0)) return status;
      shown = output;
    } while (await invocation.follow(interval));
    return 0;
  },
};

export const WAITING_TOOLS = [sleep, timeout, watch];
