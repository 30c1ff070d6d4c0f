import { DAY, SECOND } from '../../../../base/clock.ts';
import { isApiError } from '../../../../kube/api/errors.ts';
import { flag } from '../../../command-line/flags.ts';
import { completeResources } from '../../completion.ts';
import { KubectlError } from '../../errors.ts';
import {
  ALL_FLAGS,
  ALL_NAMESPACES_FLAGS,
  FIELD_SELECTOR_FLAGS,
  FILE_FLAGS,
  LOCAL_FLAGS,
  PRINT_FLAGS,
  SELECTOR_FLAGS,
} from '../../flags.ts';
import { createReport } from '../../output.ts';
import { Patience } from '../../patience.ts';
import type { Resource } from '../../resources/resource.ts';
import { queryOf, runQuery, visitEach } from '../../resources/select.ts';
import { since } from '../../revised.ts';
import { defineCommand, type Session } from '../../session.ts';
import { type Condition, parseCondition } from './conditions.ts';

const CONDITIONS = 'create, delete, condition=NAME[=VALUE] or jsonpath=PATH[=VALUE].';

const isMissing = (entry: Resource | Error): boolean => isApiError(entry, 'NotFound');

function conditionFor(wanted: ReturnType<typeof parseCondition>, { object: { metadata } }: Resource): Condition {
  if (wanted === 'create') return () => true;
  return wanted === 'delete' ? (object) => object?.metadata.uid !== metadata.uid : wanted;
}

function wantedStates({ release }: Session, given: readonly string[]): ReturnType<typeof parseCondition>[] {
  if (!release.has('waitForSeveral')) return [parseCondition(given.at(-1) ?? '')];
  if (given.length === 0) throw new KubectlError('unrecognized condition: []');
  return given.map(parseCondition);
}

export const wait = defineCommand({
  name: 'wait',
  summary: 'Wait until objects reach a state',
  usage: '(TYPE/NAME... | TYPE (NAME... | -l SELECTOR | --all) | -f FILENAME) --for=CONDITION',
  examples: [
    ['Wait for a Pod to be ready', 'kubectl wait pod/web --for=condition=Ready'],
    ['Wait for the value of a field', "kubectl wait pvc/data --for=jsonpath='{.status.phase}'=Bound --timeout=1m"],
    ['Wait for Pods to be gone', 'kubectl wait pods -l app=web --for=delete'],
  ],
  flags: {
    ...SELECTOR_FLAGS,
    ...FIELD_SELECTOR_FLAGS,
    ...ALL_FLAGS,
    ...ALL_NAMESPACES_FLAGS,
    ...PRINT_FLAGS,
    ...LOCAL_FLAGS,
    filename: FILE_FLAGS.filename,
    recursive: { ...FILE_FLAGS.recursive, default: true },
    for: since(
      'waitForSeveral',
      flag.stringArray(`${CONDITIONS} May be repeated; all must be met.`, {
        values: ['create', 'delete', 'condition=', 'jsonpath='],
      }),
      { type: 'string', description: CONDITIONS },
    ),
    timeout: flag.duration('How long to wait for each object; 0 looks once, and below 0 waits a week.', {
      default: 30 * SECOND,
    }),
  },
  complete: completeResources(),
  async run(session, { args, flags }): Promise<void> {
    const report = createReport(session, flags);
    const wanted = wantedStates(session, flags.for);
    const awaitsDeletion = wanted.includes('delete');
    const timeout = flags.timeout < 0 ? 7 * DAY : flags.timeout;
    const selection = { ...flags, args };
    const query = await queryOf(session, selection);
    const find = (): (Resource | Error)[] => runQuery(session, query, selection);
    if (
      wanted.includes('create') &&
      !(await new Patience(session.io, timeout).until(() => find().length > 0 && !find().some(isMissing)))
    ) {
      throw new KubectlError('timed out waiting for the condition');
    }
    const entries = find().filter((entry) => !awaitsDeletion || !isMissing(entry));
    if (entries.length === 0 && !awaitsDeletion) throw new KubectlError('no matching resources found');

    await visitEach(entries, async (resource) => {
      const { type, name } = resource;
      const current = (): Parameters<Condition>[0] => session.client.find(type.key, resource);
      const patience = new Patience(session.io, timeout);
      for (const condition of wanted.map((each) => conditionFor(each, resource))) {
        if (!(await patience.until(() => condition(current())))) {
          throw new KubectlError(
            timeout === 0
              ? `condition not met for ${type.plural}/${name}`
              : `timed out waiting for the condition on ${type.plural}/${name}`,
          );
        }
        report(current() ?? resource.object, 'condition met');
      }
    });
  },
});
