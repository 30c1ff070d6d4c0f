import type { ReactElement } from 'react';
import type { Plan } from '../../trainer/attempt/plan.ts';
import type { QuestionSummary } from '../../trainer/bank/bank.ts';
import { inCourseOrder } from '../../trainer/course/outline.ts';
import { unitHeadingOf } from '../../trainer/course/wording.ts';
import { bestResults, percentOf, type Score } from '../../trainer/review/scores.ts';
import { Picker } from '../components/picker.tsx';
import { Screen } from '../components/screen.tsx';
import type { Column } from '../components/table.tsx';
import { useFresh } from '../hooks/use-fresh.ts';
import { useServices } from '../hooks/use-services.ts';
import type { Binding } from '../input/bindings.ts';
import type { Routes } from '../navigation/routes.ts';
import { markOf } from '../text/figures.ts';
import { dim } from '../text/style.ts';
import { visible } from '../text/visible.ts';
import { titleIn } from './names.ts';

type QuestionRow = QuestionSummary & { best?: Score };

const LEVELS = ['easy', 'medium', 'exam'];

function levelOf({ kind, difficulty }: QuestionSummary): string {
  return kind === 'concept' ? 'concept' : (LEVELS[difficulty - 1] ?? '');
}

const COLUMNS: Column<QuestionRow>[] = [
  { title: 'Question', text: ({ title }) => visible(title) },
  { title: 'Id', width: 32, needs: 110, text: ({ id }) => dim(visible(id)) },
  { title: 'Level', width: 7, text: (question) => dim(levelOf(question)) },
  { title: 'Time', width: 6, needs: 60, alignRight: true, text: ({ minutes }) => dim(`${minutes} min`) },
  {
    title: 'Best',
    width: 6,
    alignRight: true,
    text: ({ best }) => (best ? `${percentOf(best)}% ${markOf(best)}` : dim('new')),
  },
];

export function QuestionsScreen({ topic, seed }: Routes['questions']): ReactElement {
  const { trainer, navigator } = useServices();
  const { topics, course } = trainer.bank.curriculum;
  const [rows] = useFresh((): QuestionRow[] => {
    const best = bestResults(trainer.history.finished());
    return inCourseOrder(trainer.bank.questions, course, (question) => question.topic)
      .filter((question) => topic === undefined || question.topic === topic)
      .map((question) => ({ ...question, best: best.get(question.id) }));
  });
  const start = (plan: Plan): void => navigator.launch(trainer.start(plan));
  const wholeTopic: Binding = {
    keys: ['tab'],
    does: 'practise the whole topic',
    run: () => start({ mode: 'practice', topic, seed }),
  };
  return (
    <Screen title="Practise" subject={topic === undefined ? 'All questions' : titleIn(topics, topic)}>
      <Picker
        items={rows}
        columns={COLUMNS}
        groupOf={(row) => (topic === undefined ? unitHeadingOf(trainer.bank, row.topic) : '')}
        searchText={(row) =>
          [row.id, row.title, levelOf(row), topic === undefined ? titleIn(topics, row.topic) : ''].join(' ')
        }
        placeholder="type to narrow the list"
        whenEmpty="There are no questions."
        does="start"
        onPick={({ id }) => start({ mode: 'practice', questions: [{ id, seed }], seed })}
        keys={() => (topic === undefined ? [] : [wholeTopic])}
      />
    </Screen>
  );
}
