import type { Random } from '../../../../base/random.ts';
import type { CronJob, Job } from '../../../../kube/api/generated/types.ts';
import { controlledBy } from '../../../../kube/api/objects.ts';
import { flag } from '../../../command-line/flags.ts';
import { objectNames } from '../../completion.ts';
import { KubectlError } from '../../errors.ts';
import { requireResources } from '../../resources/select.ts';
import type { Session } from '../../session.ts';
import { defineGenerator, type Sketch } from './generator.ts';
import { int32Flag } from './values.ts';

/** The last part of the image's path. Where that is no valid name, kubectl mends it and adds a random ending. */
function containerNameFor(image: string, random: Random): string {
  const name = image.slice(image.lastIndexOf('/') + 1).replace(/[:@].*/, '');
  return /[_.]/.test(name) ? `${name.replace(/[_.]/g, '-')}-${random.nameSuffix()}` : name;
}

export const deployment = defineGenerator({
  name: 'deployment',
  aliases: ['deploy'],
  summary: 'Make a Deployment, which keeps copies of a Pod running',
  usage: 'NAME --image=IMAGE [-- COMMAND [ARGUMENT...]]',
  examples: [
    ['Run three web servers', 'kubectl create deployment web --image=nginx:1.27 --replicas=3 --port=80'],
    ["Replace the image's command", 'kubectl create deployment idle --image=busybox -- sleep 3600'],
  ],
  flags: {
    image: flag.stringSlice('The image to run. Each further one adds a container.', { required: true }),
    port: int32Flag('The port that the first container declares.', { default: -1 }),
    replicas: int32Flag('How many Pods to run.', { short: 'r', default: 1 }),
  },
  resource: 'deployments.apps',
  failure: 'failed to create deployment: ',
  build({ name, flags, command, session }) {
    if (flags.image.length > 1 && command.length > 0) {
      throw new KubectlError('cannot specify multiple --image options and command');
    }
    const containers = flags.image.map((image, index) => ({
      name: containerNameFor(image, session.context.random),
      image,
      command,
      ports: index === 0 && flags.port >= 0 ? [{ containerPort: flags.port }] : [],
    }));
    const labels = { app: name };
    const template = { metadata: { labels }, spec: { containers } };
    return { metadata: { labels }, spec: { replicas: flags.replicas, selector: { matchLabels: labels }, template } };
  },
});

async function jobFrom(session: Session, from: string): Promise<Sketch<Job>> {
  const [source] = await requireResources(session, { args: [from] });
  if (source?.type.key !== 'cronjobs.batch') {
    throw new KubectlError(`unknown object type *${source?.type.version}.${source?.type.kind}`);
  }
  const { metadata, spec } = (source.object as CronJob).spec.jobTemplate;
  const annotations = { 'cronjob.kubernetes.io/instantiate': 'manual', ...metadata?.annotations };
  const owner = { ...controlledBy(source.object), blockOwnerDeletion: undefined };
  return { metadata: { labels: metadata?.labels, annotations, ownerReferences: [owner] }, spec };
}

export const job = defineGenerator({
  name: 'job',
  summary: 'Make a Job, which runs a Pod until it succeeds',
  usage: 'NAME (--image=IMAGE [-- COMMAND [ARGUMENT...]] | --from=cronjob/NAME)',
  examples: [
    ['Run one command', "kubectl create job count --image=busybox -- sh -c 'seq 10'"],
    ['Run a CronJob now', 'kubectl create job backup-now --from=cronjob/backup'],
  ],
  flags: {
    image: flag.string('The image to run.'),
    from: flag.string('The CronJob whose Job to copy, as cronjob/NAME.'),
  },
  completeFlag: (access, _call, key) =>
    key === 'from' ? objectNames(access, 'cronjobs').map((name) => `cronjob/${name}`) : undefined,
  resource: 'jobs.batch',
  failure: 'failed to create job: ',
  build({ name, flags: { image, from }, command, session }) {
    if (Boolean(image) === Boolean(from)) throw new KubectlError('either --image or --from must be specified');
    if (from && command.length > 0) throw new KubectlError('cannot specify --from and command');
    if (from) return jobFrom(session, from);
    return { spec: { template: { spec: { containers: [{ name, image, command }], restartPolicy: 'Never' } } } };
  },
});

export const cronJob = defineGenerator({
  name: 'cronjob',
  aliases: ['cj'],
  summary: 'Make a CronJob, which starts Jobs on a schedule',
  usage: "NAME --image=IMAGE --schedule='MINUTE HOUR DAY MONTH WEEKDAY' [-- COMMAND [ARGUMENT...]]",
  examples: [
    [
      'Print the time every ten minutes',
      "kubectl create cronjob clock --image=busybox --schedule='*/10 * * * *' -- date",
    ],
  ],
  flags: {
    image: flag.string('The image to run.', { required: true }),
    schedule: flag.string('When to run, in the five fields of cron.', { required: true }),
    restart: flag.string("The Pods' restart policy; OnFailure unless given.", { values: ['OnFailure', 'Never'] }),
  },
  resource: 'cronjobs.batch',
  failure: 'failed to create cronjob: ',
  build({ name, flags: { image, schedule, restart }, command }) {
    const spec = { containers: [{ name, image, command }], restartPolicy: restart || 'OnFailure' };
    return { spec: { schedule, jobTemplate: { metadata: { name }, spec: { template: { spec } } } } };
  },
});
