import type { Bank, QuestionSummary, Topic } from '../../trainer/bank/bank.ts';
import { bestResults, isSolved } from '../../trainer/review/scores.ts';
import { Picker } from '../lists/picker.ts';
import type { Context, Routes, Screen } from '../screen.ts';
import { dim, good } from '../text/style.ts';
import { titleIn } from './names.ts';

declare module '../screen.ts' {
  interface Routes {
    topics: { seed?: number };
  }
}

interface TopicRow {
  topic: Topic;
  questions: QuestionSummary[];
}

type SolvedRow = TopicRow & { solved: number };

/** The topics that have questions. */
export function topicRows({ curriculum, questions }: Bank): TopicRow[] {
  return curriculum.topics
    .map((topic) => ({ topic, questions: questions.filter((question) => question.topic === topic.id) }))
    .filter((row) => row.questions.length > 0);
}

export function topicsScreen(app: Context, { seed }: Routes['topics']): Screen {
  const { bank, history } = app.trainer;
  const domainOf = ({ topic }: TopicRow): string => titleIn(bank.curriculum.domains, topic.domain);
  return new Picker<SolvedRow>(app, {
    header: () => ({ title: 'Practise', subject: 'Choose a topic' }),
    items(): SolvedRow[] {
      const best = bestResults(history.finished());
      return topicRows(bank).map((row) => ({
        ...row,
        solved: row.questions.filter(({ id }) => isSolved(best.get(id))).length,
      }));
    },
    columns: [
      { title: 'Topic', text: ({ topic }) => topic.title },
      { title: 'Domain', width: 24, needs: 70, text: (row) => dim(domainOf(row)) },
      {
        title: 'Solved',
        width: 7,
        alignRight: true,
        text: ({ solved, questions }) =>
          `${solved === questions.length ? good('✓ ') : ''}${solved}/${questions.length}`,
      },
    ],
    searchText: (row) =>
      [
        row.topic.id,
        row.topic.title,
        row.topic.competency,
        domainOf(row),
        ...row.questions.map(({ title }) => title),
      ].join(' '),
    placeholder: 'type a topic, a domain or a word of a question',
    whenEmpty: () => 'There are no questions.',
    does: 'open',
    pick: ({ topic }) => app.open({ screen: 'questions', topic: topic.id, seed }),
    bindings: () => [{ keys: ['tab'], does: 'all questions', run: () => app.open({ screen: 'questions', seed }) }],
  });
}
