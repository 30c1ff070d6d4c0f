import { KubectlError } from '../../errors.ts';
import { RECORD_FLAGS } from '../../flags.ts';
import { requireResources, visitEach } from '../../resources/select.ts';
import { defineCommand } from '../../session.ts';
import { prepareChange, SET_FLAGS } from './change.ts';
import { completeWorkloads, podSpecOf } from './pod-specs.ts';

export const serviceAccount = defineCommand({
  name: 'serviceaccount',
  aliases: ['sa'],
  summary: "Change the service account that a workload's Pods run as",
  usage: '(TYPE NAME | -f FILENAME) SERVICE_ACCOUNT',
  examples: [['Run the Pods of web as robot', 'kubectl set serviceaccount deployment web robot']],
  flags: { ...SET_FLAGS, ...RECORD_FLAGS },
  complete: completeWorkloads,
  async run(session, { args, flags }): Promise<void> {
    const change = prepareChange(session, flags, {
      operation: 'serviceaccount updated',
      failure: 'failed to patch ServiceAccountName ',
      reportsUnchanged: true,
    });
    const account = args.at(-1);
    if (account === undefined) throw new KubectlError('serviceaccount is required');
    await visitEach(await requireResources(session, { ...flags, args: args.slice(0, -1) }), (resource) =>
      change(resource, (copy) => {
        podSpecOf(resource, copy).serviceAccountName = account;
      }),
    );
  },
});
