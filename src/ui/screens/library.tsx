import { type ReactElement, useCallback, useMemo, useState } from 'react';
import type { LiveAttempt } from '../../trainer/attempt/live-attempt.ts';
import type { Bank } from '../../trainer/bank/bank.ts';
import type { Page } from '../../trainer/coach/pages/page.ts';
import { stepsOf } from '../../trainer/coach/pages/steps.ts';
import { unitHeadingOf } from '../../trainer/course/wording.ts';
import { Pager } from '../components/pager.tsx';
import { Picker } from '../components/picker.tsx';
import { Screen } from '../components/screen.tsx';
import type { Column } from '../components/table.tsx';
import { Tabs } from '../components/tabs.tsx';
import { useBackKey } from '../hooks/use-back-key.ts';
import { useServices } from '../hooks/use-services.ts';
import type { Binding } from '../input/bindings.ts';
import { useKeys } from '../input/use-keys.ts';
import type { Route, Routes } from '../navigation/routes.ts';
import { pageRows } from '../text/markdown.ts';
import { dim } from '../text/style.ts';

export function LibraryScreen({ primers, docs }: Routes['library']): ReactElement {
  const { trainer, navigator } = useServices();
  const [showsDocs, setShowsDocs] = useState(false);
  const columns: Column<Page>[] = [
    { title: 'Page', text: ({ title }) => title },
    { title: 'In a task', width: 32, needs: 70, text: ({ name }) => dim(`${showsDocs ? 'docs' : 'learn'} ${name}`) },
  ];
  return (
    <Screen title="Learn" subject={showsDocs ? 'Manifests to copy, and procedures' : 'A primer for each topic'}>
      <Picker
        items={showsDocs ? docs : primers}
        columns={columns}
        groupOf={({ name }) => (showsDocs ? '' : unitHeadingOf(trainer.bank, name))}
        searchText={({ name, title }) => `${name} ${title}`}
        placeholder="type a topic or a kind"
        whenEmpty="There are no pages."
        does="read"
        onPick={(page) => navigator.open({ screen: 'page', page, topic: showsDocs ? undefined : page.name })}
        keys={() => [
          { keys: ['tab', 'shift-tab'], does: showsDocs ? 'primers' : 'docs', run: () => setShowsDocs(!showsDocs) },
        ]}
      >
        <Tabs names={['Primers', 'Docs']} current={Number(showsDocs)} />
      </Picker>
    </Screen>
  );
}

export function PageScreen({ page, topic }: Routes['page']): ReactElement {
  const { trainer, navigator } = useServices();
  const content = useCallback((width: number) => pageRows(page.markdown, width), [page]);
  const hasDemo = useMemo(() => topic !== undefined && stepsOf(page.markdown).length > 0, [page, topic]);
  const hasQuestions = trainer.bank.questions.some((question) => question.topic === topic);

  async function startDemo(): Promise<LiveAttempt> {
    const sandbox = await trainer.start({ mode: 'sandbox' });
    sandbox.submit(`demo ${topic}`);
    return sandbox;
  }

  const practise: Binding = {
    keys: ['p'],
    does: 'practise',
    run: () => navigator.open({ screen: 'questions', topic }),
  };
  const demo: Binding = { keys: ['s'], does: 'step through it', run: () => navigator.launch(startDemo()) };
  useKeys([...(hasQuestions ? [practise] : []), ...(hasDemo ? [demo] : []), useBackKey('q')]);

  // Pages are written for 80 columns, and their code must be copied without a margin.
  return (
    <Screen title="Learn" subject={page.title} isFullWidth>
      <Pager content={content} />
    </Screen>
  );
}

/** The pages are loaded only when they are asked for. */
export async function routeToLibrary(bank: Bank): Promise<Route> {
  const [{ listPrimers }, { listDocs }] = await Promise.all([
    import('../../trainer/coach/pages/primers.ts'),
    import('../../trainer/coach/pages/docs.ts'),
  ]);
  return { screen: 'library', primers: listPrimers(bank), docs: listDocs() };
}
