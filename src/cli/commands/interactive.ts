import { RequestError } from '../../trainer/errors.ts';
import type { Trainer } from '../../trainer/trainer.ts';
import { mountApp } from '../../ui/mount.tsx';
import { checkNames, firstRoute } from '../../ui/navigation/first-route.ts';
import type { Start } from '../../ui/navigation/start.ts';
import { platform } from '../platform.ts';
import { RealTerminal } from '../terminal/real-terminal.ts';
import { guardWaysOut } from '../terminal/ways-out.ts';

/** Long enough for the first frame to be out, and shorter than anyone needs to choose. */
const LOADING_DELAY = 100;
const HOW_TO_RESUME = 'Your unfinished attempt is saved. Run cka-trainer to resume it.';

function requireTerminal(): void {
  if (process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb') return;
  throw new RequestError('this mode needs a terminal; without one, use sandbox --script, grade, show, list or history');
}

/** Runs the full-screen interface until the learner leaves it. */
export async function runInteractive(start: Start, trainer: Trainer): Promise<void> {
  checkNames(start, trainer);
  requireTerminal();
  const route = await firstRoute(start, trainer);
  const terminal = new RealTerminal();
  const app = mountApp(trainer, terminal, route);
  const crash = guardWaysOut(terminal, app.quit);
  // The simulator loads while the learner chooses. The first question would meet the same fault, and say so.
  setTimeout(
    () => import('../../trainer/attempt/open-attempt.ts').catch((error: unknown) => platform.onFault?.(error)),
    LOADING_DELAY,
  ).unref();
  let notice: string;
  try {
    terminal.take();
    notice = await Promise.race([app.ended, crash]);
  } finally {
    terminal.giveBack();
    app.quit();
  }
  if (notice !== '') process.stderr.write(`${notice}\n`);
  else if (trainer.history.unfinished().length > 0) process.stdout.write(`${HOW_TO_RESUME}\n`);
}
