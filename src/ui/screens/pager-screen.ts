import type { HeaderProps } from '../components/header.tsx';
import type { Pane } from '../panes/pane.ts';
import type { Screen } from '../screen.ts';

/** A screen that is only a text to read. */
export function pagerScreen(header: HeaderProps, pager: Pane): Screen {
  return {
    header: () => header,
    bindings: () => pager.bindings(),
    onKey: (key) => pager.onKey?.(key),
    view: (width, height) => pager.view(width, height),
  };
}
