import { getKey, isObject } from '../../base/json.ts';

type Read = (path: string) => string;

/** The first value at a dotted path, in which a list stands for its first item. */
function readerOf(manifest: unknown): Read {
  return (path) => {
    const first = (value: unknown): unknown => (Array.isArray(value) ? value[0] : value);
    const value = path.split('.').reduce((outer, key) => {
      const object = first(outer);
      return isObject(object) ? object[key] : undefined;
    }, manifest);
    if (isObject(value)) return Object.entries(value)[0]?.join('=') ?? '';
    return value === undefined ? '...' : String(value);
  };
}

const TEMPLATE_IMAGE = 'spec.template.spec.containers.image';

function rules(read: Read): string {
  return `--verb=${read('rules.verbs')} --resource=${read('rules.resources')}`;
}

function binding(read: Read): string {
  const kind = read('subjects.kind').toLowerCase();
  const place = kind === 'serviceaccount' ? `${read('subjects.namespace')}:` : '';
  return `--${read('roleRef.kind').toLowerCase()}=${read('roleRef.name')} --${kind}=${place}${read('subjects.name')}`;
}

function service(name: string, read: Read): string {
  const type = read('spec.type').toLowerCase().replace('...', 'clusterip');
  if (type === 'externalname') return `create service ${type} ${name} --external-name=${read('spec.externalName')}`;
  const port = read('spec.ports.port');
  return `create service ${type} ${name} --tcp=${port}:${read('spec.ports.targetPort').replace('...', port)}`;
}

function ingress(name: string, read: Read): string {
  const [path, backend] = ['spec.rules.http.paths', 'spec.rules.http.paths.backend.service'];
  const target = `${read(`${backend}.name`)}:${read(`${backend}.port.number`)}`;
  return `create ingress ${name} --rule='${read('spec.rules.host')}${read(`${path}.path`)}*=${target}'`;
}

const GENERATORS: Readonly<Record<string, (name: string, read: Read) => string>> = {
  Pod: (name, read) => `run ${name} --image=${read('spec.containers.image')}`,
  Deployment: (name, read) =>
    `create deploy ${name} --image=${read(TEMPLATE_IMAGE)} --replicas=${read('spec.replicas').replace('...', '1')}`,
  Job: (name, read) => `create job ${name} --image=${read(TEMPLATE_IMAGE)}`,
  CronJob: (name, read) =>
    `create cronjob ${name} --image=${read(`spec.jobTemplate.${TEMPLATE_IMAGE}`)} --schedule='${read('spec.schedule')}'`,
  Service: service,
  Ingress: ingress,
  Namespace: (name) => `create ns ${name}`,
  ServiceAccount: (name) => `create sa ${name}`,
  ConfigMap: (name, read) => `create cm ${name} --from-literal=${read('data').replace(/=.*\n.*/s, '=...')}`,
  Secret: (name) => `create secret generic ${name} --from-literal=KEY=VALUE`,
  Role: (name, read) => `create role ${name} ${rules(read)}`,
  ClusterRole: (name, read) => `create clusterrole ${name} ${rules(read)}`,
  RoleBinding: (name, read) => `create rolebinding ${name} ${binding(read)}`,
  ClusterRoleBinding: (name, read) => `create clusterrolebinding ${name} ${binding(read)}`,
  ResourceQuota: (name, read) => `create quota ${name} --hard=${read('spec.hard')}`,
  PriorityClass: (name, read) => `create priorityclass ${name} --value=${read('value')}`,
  PodDisruptionBudget: (name, read) =>
    `create pdb ${name} --selector=${read('spec.selector.matchLabels')} --min-available=N`,
  HorizontalPodAutoscaler: (name, read) =>
    `autoscale deploy ${read('spec.scaleTargetRef.name')} --name=${name} --max=${read('spec.maxReplicas')}`,
};

/** The command that writes the start of this manifest, where kubectl has one. */
export function generatorOf(manifest: unknown): string | undefined {
  const read = readerOf(manifest);
  const [kind, namespace] = [read('kind'), read('metadata.namespace')];
  const generator = getKey(GENERATORS, kind);
  return generator && `k ${namespace === '...' ? '' : `-n ${namespace} `}${generator(read('metadata.name'), read)}`;
}
