import { difference } from 'es-toolkit';
import * as z from 'zod';
import { DAY } from '../../../base/clock.ts';
import { parseCertificates } from '../../../base/pki/certificate.ts';
import { certificateProblem } from '../../../base/pki/verify.ts';
import { counted } from '../../../base/text.ts';
import { readerOf } from '../../../kube/kubelet/service/client-config.ts';
import type { Machine } from '../../../machine/machine.ts';
import { PKI_FOLDER } from '../../../programs/kubeadm/cluster/configuration.ts';
import { certificateAt, RENEWABLES, type Renewable } from '../../../programs/kubeadm/node/renewal.ts';
import { clauses, listed } from '../../wording.ts';
import { defineProbe, oneOrMore } from '../probe.ts';
import type { Scene } from '../scene.ts';
import { hostField, machineOf, onHost, unlessAmiss } from './machine.ts';

const schema = z.strictObject({
  name: oneOrMore(z.enum(RENEWABLES.map(({ name }) => name))),
  host: hostField,
  days: z.int().positive().optional().describe('It lasts at least so many more days.'),
  names: oneOrMore(z.string()).default([]).describe('DNS names and addresses that it is valid for.'),
});

type Args = z.infer<typeof schema>;

function isServed(machine: Machine, path: string, { world }: Scene): boolean {
  const onDisk = readerOf(machine)(path);
  return [...world.controlPlane.apiServers.serving].some(
    (each) => each.machine === machine && each.certificate === onDisk,
  );
}

function problemOf({ name, path, authority }: Renewable, args: Args, scene: Scene): string | undefined {
  const machine = machineOf(args, scene);
  const certificate = certificateAt(machine, path);
  if (!certificate) return 'is missing';
  const authorities = parseCertificates(readerOf(machine)(`${PKI_FOLDER}/${authority}.crt`) ?? '');
  const usage = ['apiserver', 'etcd-server'].includes(name) ? 'server auth' : 'client auth';
  const distrust = certificateProblem(certificate, { authorities, now: scene.now, usage });
  if (distrust) return `is not trusted: ${distrust}`;
  const daysLeft = Math.floor((certificate.notAfter - scene.now) / DAY);
  if (daysLeft < (args.days ?? 0)) return `expires in ${counted(daysLeft, 'day')}`;
  const own = [...(certificate.dnsNames ?? []), ...(certificate.addresses ?? [])];
  const lacking = difference(args.names, own);
  if (lacking.length > 0) return `is not valid for ${listed(lacking, 'or')}`;
  return name === 'apiserver' && !isServed(machine, path, scene)
    ? 'is right on disk, but is not being served'
    : undefined;
}

export const clusterCertificate = defineProbe({
  name: 'clusterCertificate',
  summary: "Certificates of kubeadm's are signed by their authority, last long enough, and are for some names.",
  schema,
  wanted: ({ name, host, days, names }) =>
    clauses(
      `a sound certificate for ${listed(name)}${onHost(host)}`,
      days !== undefined && `lasting ${counted(days, 'more day')}`,
      names.length > 0 && `valid for ${listed(names)}`,
    ),
  observe: (args, scene) =>
    unlessAmiss(
      RENEWABLES.filter(({ name }) => args.name.includes(name)).map((each) => {
        const problem = problemOf(each, args, scene);
        return problem && `the certificate for ${each.name} ${problem}`;
      }),
    ),
});
