import type { LiveAttempt } from '../../trainer/attempt/live-attempt.ts';
import type { Bank } from '../../trainer/bank/bank.ts';
import type { Page } from '../../trainer/coach/pages/page.ts';
import { stepsOf } from '../../trainer/coach/pages/steps.ts';
import type { Binding } from '../input/bindings.ts';
import { Picker } from '../lists/picker.ts';
import { Pager } from '../panes/pager.ts';
import type { Context, Route, Routes, Screen } from '../screen.ts';
import { pageRows } from '../text/markdown.ts';
import { dim } from '../text/style.ts';
import { tabRow } from '../text/tabs.ts';
import { pagerScreen } from './pager-screen.ts';

declare module '../screen.ts' {
  interface Routes {
    library: { primers: readonly Page[]; docs: readonly Page[] };
    page: { page: Page; topic?: string };
  }
}

export function libraryScreen(app: Context, { primers, docs }: Routes['library']): Screen {
  let showsDocs = false;
  const turn = (): void => {
    showsDocs = !showsDocs;
    picker.refresh();
  };
  const picker: Picker<Page> = new Picker(app, {
    header: () => ({ title: 'Learn', subject: showsDocs ? 'Manifests to copy' : 'A primer for each topic' }),
    items: () => (showsDocs ? docs : primers),
    columns: [
      { title: 'Page', text: ({ title }) => title },
      { title: 'In a task', width: 32, needs: 70, text: ({ name }) => dim(`${showsDocs ? 'docs' : 'learn'} ${name}`) },
    ],
    searchText: ({ name, title }) => `${name} ${title}`,
    placeholder: 'type a topic or a kind',
    whenEmpty: () => 'There are no pages.',
    does: 'read',
    pick: (page) => app.open({ screen: 'page', page, topic: showsDocs ? undefined : page.name }),
    above: () => [tabRow(['Primers', 'Docs'], Number(showsDocs))],
    bindings: () => [{ keys: ['tab', 'shift-tab'], does: showsDocs ? 'primers' : 'docs', run: turn }],
  });
  return picker;
}

export function pageScreen(app: Context, { page, topic }: Routes['page']): Screen {
  const hasQuestions = app.trainer.bank.questions.some((question) => question.topic === topic);
  const practise: Binding = { keys: ['p'], does: 'practise', run: () => app.open({ screen: 'questions', topic }) };
  const startDemo = async (): Promise<LiveAttempt> => {
    const sandbox = await app.trainer.start({ mode: 'sandbox' });
    sandbox.submit(`demo ${topic}`);
    return sandbox;
  };
  const demo: Binding = { keys: ['s'], does: 'step through it', run: () => app.launch(startDemo()) };
  const hasDemo = topic !== undefined && stepsOf(page.markdown).length > 0;
  const pager = new Pager(
    (width) => pageRows(page.markdown, width),
    () => [...(hasQuestions ? [practise] : []), ...(hasDemo ? [demo] : []), app.backKey('q')],
  );
  // Pages are written for 80 columns, and their code must be copied without a margin.
  return { ...pagerScreen({ title: 'Learn', subject: page.title }, pager), isFullWidth: true };
}

/** The pages are loaded only when they are asked for. */
export async function routeToLibrary(bank: Bank): Promise<Route> {
  const [{ listPrimers }, { listDocs }] = await Promise.all([
    import('../../trainer/coach/pages/primers.ts'),
    import('../../trainer/coach/pages/docs.ts'),
  ]);
  return { screen: 'library', primers: listPrimers(bank), docs: listDocs() };
}
