import { goValue, sortedEntries } from '../../../../base/go-format.ts';
import { formatTable } from '../../../../base/table.ts';
import { isApiError } from '../../../../kube/api/errors.ts';
import type { UserInfo } from '../../../../kube/api/generated/types.ts';
import { attempt, KubectlError } from '../../errors.ts';
import { PRINT_FLAGS } from '../../flags.ts';
import { printerFor } from '../../output.ts';
import { defineCommand } from '../../session.ts';

function attributeTable({ username, uid, groups, extra = {} }: UserInfo = {}): string {
  const extras = sortedEntries(extra).map(([key, values]) => [`Extra: ${key}`, goValue(values)]);
  const rows = [
    ['ATTRIBUTE', 'VALUE'],
    ['Username', username],
    ['UID', uid],
    ['Groups', groups && goValue(groups)],
    ...extras,
  ];
  return formatTable(rows.flatMap(([name = '', value]) => (value ? [[name, value]] : [])));
}

export const whoami = defineCommand({
  name: 'whoami',
  summary: 'Show whom the server takes you for',
  examples: [['The user and groups behind a context', 'kubectl auth whoami --context dev']],
  flags: PRINT_FLAGS,
  run(session, { flags }): void {
    const printer = flags.output || flags.template ? printerFor(session, flags, { typed: true }) : undefined;
    const review = attempt(() => session.client.create('selfsubjectreviews.authentication.k8s.io', { metadata: {} }));
    if (isApiError(review, 'Forbidden')) {
      throw new KubectlError(
        'the selfsubjectreviews API is not enabled in the cluster or you do not have permission to call it',
      );
    }
    if (review instanceof Error) throw review;
    session.io.out(printer ? printer(review) : attributeTable(review.status.userInfo));
  },
});
