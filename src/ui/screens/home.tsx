import { counted } from '../../base/text.ts';
import { CURRENT_RELEASE } from '../../releases/index.ts';
import { bestResults, isSolved } from '../../trainer/review/scores.ts';
import type { Trainer } from '../../trainer/trainer.ts';
import { Menu } from '../components/menu.tsx';
import { Welcome } from '../components/welcome.tsx';
import type { Binding } from '../input/bindings.ts';
import { Selection } from '../lists/selection.ts';
import type { PaneView } from '../panes/pane.ts';
import type { Context, Screen } from '../screen.ts';
import { hang } from '../text/rows.ts';
import { caution, dim } from '../text/style.ts';
import { visible } from '../text/visible.ts';
import { homeEntries } from './home-entries.ts';
import type { HomeEntry } from './home-entry.ts';

declare module '../screen.ts' {
  interface Routes {
    home: object;
  }
}

const PROBLEMS_SHOWN = 2;
const WIDEST = 110;

function standingOf({ bank, history }: Trainer): string {
  const attempts = history.finished();
  if (attempts.length === 0)
    return `${counted(bank.questions.length, 'question')} to try. New here? Start with Practise.`;
  const best = bestResults(attempts);
  const solved = bank.questions.filter(({ id }) => isSolved(best.get(id)));
  return `${solved.length} of ${counted(bank.questions.length, 'question')} solved, in ${counted(attempts.length, 'attempt')}.`;
}

function problemsOf({ bank, history }: Trainer): string[] {
  const problems = [...history.problems(), ...bank.problems].map(visible);
  const more = problems.length - PROBLEMS_SHOWN;
  return more > 0 ? [...problems.slice(0, PROBLEMS_SHOWN), `${more} more, listed under help (?)`] : problems;
}

export function homeScreen(app: Context): Screen {
  const read = (): { entries: HomeEntry[]; standing: string; problems: string[] } => ({
    entries: homeEntries(app),
    standing: standingOf(app.trainer),
    problems: problemsOf(app.trainer),
  });
  let page = read();
  let doomed: HomeEntry | undefined;
  const selection = new Selection(() => page.entries.length);

  function refresh(): void {
    const before = page.entries.length;
    page = read();
    doomed = undefined;
    if (page.entries.length !== before) selection.select(0);
  }

  function discardKeys(entry: HomeEntry): Binding[] {
    const discard = (): void => {
      doomed = undefined;
      entry.discard?.();
      refresh();
    };
    return [
      { keys: ['y'], does: 'discard it for good', run: discard },
      { keys: ['n', 'escape', 'ctrl-c', 'enter'], does: 'keep it', run: refresh },
    ];
  }

  function bindings(): Binding[] {
    if (doomed) return discardKeys(doomed);
    const chosen = page.entries[selection.index];
    const askFirst = (): void => {
      doomed = chosen;
    };
    return [
      ...selection.bindings(),
      { keys: ['enter'], does: 'open', run: () => chosen?.open() },
      ...(chosen?.discard ? [{ keys: ['x', 'delete'], does: 'discard', run: askFirst }] : []),
      ...page.entries.flatMap(({ shortcut, label, open }) =>
        shortcut ? { keys: [shortcut], does: label, quiet: true, run: open } : [],
      ),
      { keys: ['?', 'f1'], does: 'help', run: () => app.open({ screen: 'help' }) },
      { keys: ['q', 'ctrl-c', 'ctrl-d'], does: 'quit', run: () => app.back() },
    ];
  }

  return {
    header: () => ({ title: 'cka-trainer', facts: [dim(`Kubernetes ${CURRENT_RELEASE.version}`)] }),
    bindings,
    refresh,
    plan: () => page.entries[selection.index]?.plan?.(),
    view(width): PaneView {
      const { entries, standing, problems } = page;
      const items = entries.map((entry) => ({
        shortcut: entry.shortcut,
        label: entry.label,
        wraps: entry.wraps,
        about: entry === doomed ? 'Discard this unfinished attempt? [y/N]' : entry.about,
      }));
      const columns = Math.min(width, WIDEST);
      return {
        rows: [
          ...app.canvas.draw(<Welcome standing={standing} />, columns),
          ...app.canvas.draw(<Menu items={items} selected={selection.index} />, columns),
          '',
          ...problems.flatMap((problem) => hang('! ', problem, width)).map(caution),
        ],
      };
    },
  };
}
