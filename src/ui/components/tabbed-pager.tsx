import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import type { Binding } from '../input/bindings.ts';
import { useKeys } from '../input/use-keys.ts';
import type { Content } from '../text/rows.ts';
import { Pager } from './pager.tsx';
import { Tabs } from './tabs.tsx';

export interface Tab {
  name: string;
  content: Content;
}

interface TabbedPagerProps {
  tabs: readonly Tab[];
  /** What the tabs are about. When it changes, the tab stays and goes to its top. */
  subject?: string | number;
  /** The screen's own, whose hints follow that of Tab. */
  keys?: readonly Binding[];
}

/** Several texts under a row of their names. Tab and the digits turn them. */
export function TabbedPager({ tabs, subject = '', keys = [] }: TabbedPagerProps): ReactElement {
  const [current, setCurrent] = useState(0);
  const show = (index: number) => (): void => setCurrent((index + tabs.length) % tabs.length);
  const tab = tabs[current];
  useKeys([
    { keys: ['tab'], does: 'page', run: show(current + 1) },
    { keys: ['shift-tab'], does: 'the page before', quiet: true, run: show(current - 1) },
    ...tabs.map(({ name }, index) => ({ keys: [String(index + 1)], does: name, quiet: true, run: show(index) })),
    ...keys,
  ]);
  return (
    <>
      <Box flexShrink={0} marginBottom={1}>
        <Tabs names={tabs.map(({ name }) => name)} current={current} />
      </Box>
      {tab && <Pager key={`${subject}/${current}`} content={tab.content} />}
    </>
  );
}
