import type { ReactElement } from 'react';
import type { Bank, QuestionSummary, Topic } from '../../trainer/bank/bank.ts';
import { inCourseOrder } from '../../trainer/course/outline.ts';
import { unitHeadingOf } from '../../trainer/course/wording.ts';
import { bestResults, isSolved } from '../../trainer/review/scores.ts';
import { Picker } from '../components/picker.tsx';
import { Screen } from '../components/screen.tsx';
import type { Column } from '../components/table.tsx';
import { useFresh } from '../hooks/use-fresh.ts';
import { useServices } from '../hooks/use-services.ts';
import type { Routes } from '../navigation/routes.ts';
import { dim, good } from '../text/style.ts';
import { titleIn } from './names.ts';

interface TopicRow {
  topic: Topic;
  questions: QuestionSummary[];
}

/** The topics that have questions, in the order of the course. */
export function topicRows({ curriculum, questions }: Bank): TopicRow[] {
  return inCourseOrder(curriculum.topics, curriculum.course, ({ id }) => id)
    .map((topic) => ({ topic, questions: questions.filter((question) => question.topic === topic.id) }))
    .filter((row) => row.questions.length > 0);
}

type Row = TopicRow & { unit: string; domain: string; solved: number };

const COLUMNS: Column<Row>[] = [
  { title: 'Topic', text: ({ topic }) => topic.title },
  { title: 'Domain', width: 24, needs: 70, text: ({ domain }) => dim(domain) },
  {
    title: 'Solved',
    width: 7,
    alignRight: true,
    text: ({ solved, questions }) => `${solved === questions.length ? good('✓ ') : ''}${solved}/${questions.length}`,
  },
];

function searchTextOf({ topic, unit, domain, questions }: Row): string {
  return [topic.id, topic.title, topic.competency, unit, domain, ...questions.map(({ title }) => title)].join(' ');
}

export function TopicsScreen({ seed }: Routes['topics']): ReactElement {
  const { trainer, navigator } = useServices();
  const [rows] = useFresh((): Row[] => {
    const best = bestResults(trainer.history.finished());
    return topicRows(trainer.bank).map((row) => ({
      ...row,
      unit: unitHeadingOf(trainer.bank, row.topic.id),
      domain: titleIn(trainer.bank.curriculum.domains, row.topic.domain),
      solved: row.questions.filter(({ id }) => isSolved(best.get(id))).length,
    }));
  });
  return (
    <Screen title="Practise" subject="Choose a topic">
      <Picker
        items={rows}
        columns={COLUMNS}
        groupOf={({ unit }) => unit}
        searchText={searchTextOf}
        placeholder="type a topic, a domain or a word of a question"
        whenEmpty="There are no questions."
        does="open"
        onPick={({ topic }) => navigator.open({ screen: 'questions', topic: topic.id, seed })}
        keys={() => [
          { keys: ['tab'], does: 'all questions', run: () => navigator.open({ screen: 'questions', seed }) },
        ]}
      />
    </Screen>
  );
}
