import type { Service } from '../../../../kube/api/generated/types.ts';
import { flag } from '../../../command-line/flags.ts';
import { completeResources } from '../../completion.ts';
import { KubectlError } from '../../errors.ts';
import { RECORD_FLAGS } from '../../flags.ts';
import { requireResources, visitEach } from '../../resources/select.ts';
import { defineCommand } from '../../session.ts';
import { expressionsText, parseLabelSelector } from '../generate/values.ts';
import { prepareChange, SET_FLAGS } from './change.ts';

export const selector = defineCommand({
  name: 'selector',
  summary: 'Replace the selector of a Service',
  usage: '(service NAME | -f FILENAME) KEY=VALUE,...',
  examples: [['Send the traffic of web to other Pods', 'kubectl set selector service web app=web,track=green']],
  flags: {
    ...SET_FLAGS,
    ...RECORD_FLAGS,
    resourceVersion: flag.string('Change it only if it still has this version.'),
  },
  complete: completeResources(['service']),
  async run(session, { args, flags }): Promise<void> {
    const change = prepareChange(session, flags, { operation: 'selector updated', reportsUnchanged: true });
    const text = args.at(-1);
    if (text === undefined) throw new KubectlError('one selector is required');
    const { matchLabels, matchExpressions } = parseLabelSelector(text);
    await visitEach(await requireResources(session, { ...flags, args: args.slice(0, -1) }), (resource) =>
      change(resource, (copy) => {
        if (resource.type.key !== 'services')
          throw new KubectlError('setting a selector is only supported for Services');
        if (matchExpressions.length > 0) {
          throw new KubectlError(`match expression ${expressionsText(matchExpressions)} not supported on this object`);
        }
        (copy as Service).spec.selector = matchLabels;
        if (flags.resourceVersion) copy.metadata.resourceVersion = flags.resourceVersion;
      }),
    );
  },
});
