import type { Plan } from '../../trainer/attempt/plan.ts';
import type { QuestionSummary } from '../../trainer/bank/bank.ts';
import { bestResults, percentOf, type Score } from '../../trainer/review/scores.ts';
import type { Binding } from '../input/bindings.ts';
import { Picker } from '../lists/picker.ts';
import type { Context, Routes, Screen } from '../screen.ts';
import { markOf } from '../text/figures.ts';
import { dim } from '../text/style.ts';
import { visible } from '../text/visible.ts';
import { titleIn } from './names.ts';

declare module '../screen.ts' {
  interface Routes {
    /** Without a topic, every question. */
    questions: { topic?: string; seed?: number };
  }
}

type QuestionRow = QuestionSummary & { best?: Score };

const LEVELS = ['easy', 'medium', 'exam'];

function levelOf({ kind, difficulty }: QuestionSummary): string {
  return kind === 'concept' ? 'concept' : (LEVELS[difficulty - 1] ?? '');
}

export function questionsScreen(app: Context, { topic, seed }: Routes['questions']): Screen {
  const { trainer } = app;
  const { topics } = trainer.bank.curriculum;
  const wholeTopic: Binding = {
    keys: ['tab'],
    does: 'practise the whole topic',
    run: () => app.launch(trainer.start({ mode: 'practice', topic, seed })),
  };
  const plan = ({ id }: QuestionRow): Plan => ({ mode: 'practice', questions: [{ id, seed }], seed });
  return new Picker<QuestionRow>(app, {
    header: () => ({ title: 'Practise', subject: topic === undefined ? 'All questions' : titleIn(topics, topic) }),
    items(): QuestionRow[] {
      const best = bestResults(trainer.history.finished());
      return trainer.bank.questions
        .filter((question) => topic === undefined || question.topic === topic)
        .map((question) => ({ ...question, best: best.get(question.id) }));
    },
    columns: [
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
    ],
    searchText: (row) =>
      [row.id, row.title, levelOf(row), topic === undefined ? titleIn(topics, row.topic) : ''].join(' '),
    placeholder: 'type to narrow the list',
    whenEmpty: () => 'There are no questions.',
    does: 'start',
    plan,
    pick: (question) => app.launch(trainer.start(plan(question))),
    bindings: () => (topic === undefined ? [] : [wholeTopic]),
  });
}
