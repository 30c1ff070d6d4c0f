import { useEffect, useState } from 'react';
import type { AttemptRecord, TaskRecord } from '../../../trainer/history/records.ts';
import type { TaskStudy } from '../../../trainer/study/study-task.ts';
import { useServices } from '../../hooks/use-services.ts';

/** In milliseconds. A task that is only leafed past is not replayed. */
const DELAY = 150;

export type Study = TaskStudy | 'working' | undefined;

/** Replays the task on show, while its stored pages can already be read. */
export function useStudy(record: AttemptRecord, task: TaskRecord | undefined): Study {
  const { trainer, navigator } = useServices();
  const [studies, setStudies] = useState<ReadonlyMap<TaskRecord, TaskStudy | undefined>>(new Map());
  const isKnown = !task || studies.has(task);

  useEffect(() => {
    if (isKnown) return;
    const timer = setTimeout(async () => {
      const study = await trainer.study(record, task).catch((error: unknown) => void navigator.report(error));
      setStudies((known) => new Map(known).set(task, study));
    }, DELAY);
    return () => clearTimeout(timer);
  }, [trainer, navigator, record, task, isKnown]);

  return isKnown ? task && studies.get(task) : 'working';
}
