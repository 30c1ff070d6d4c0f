import { RequestError } from '../../../trainer/errors.ts';
import type { AttemptRecord } from '../../../trainer/history/records.ts';
import type { Route } from '../../navigation/routes.ts';

/** An attempt of one task needs no list of tasks before its report. */
export function routeToResult(record: AttemptRecord): Route {
  // Its record holds the solutions, which are not to be seen yet.
  if (!record.ending) throw new RequestError(`attempt ${record.id} is not finished; resume it from the home screen`);
  return record.tasks.length === 1 ? { screen: 'taskReport', record, index: 0 } : { screen: 'result', record };
}
