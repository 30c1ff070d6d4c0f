import { uniqBy } from 'es-toolkit';
import { groupedBy } from '../../../../base/groups.ts';
import { cut } from '../../../../base/text.ts';
import type { HTTPIngressPath, IngressBackend, IngressRule, IngressTLS } from '../../../../kube/api/generated/types.ts';
import { flag } from '../../../command-line/flags.ts';
import { objectNames } from '../../completion.ts';
import { KubectlError } from '../../errors.ts';
import { defineGenerator } from './generator.ts';
import { intOrString } from './values.ts';

const RULE = /^[\w*.-]*\/.*=[\w-]+:[\w-]+/;

interface Rule {
  host: string;
  path: HTTPIngressPath;
  /** Empty for TLS with the controller's own certificate. */
  secret: string | undefined;
}

function backendOf(text: string): IngressBackend {
  const [name, written = ''] = cut(text, ':');
  const port = intOrString(written);
  return { service: { name, port: typeof port === 'number' ? { number: port } : { name: port } } };
}

function parseRule(text: string): Rule {
  if (!RULE.test(text)) {
    throw new KubectlError(`rule ${text} is invalid and should be in format host/path=svcname:svcport[,tls[=secret]]`);
  }
  const [route, tls] = cut(text, ',');
  const [host, rest = ''] = cut(route, '/');
  const [path, backend = ''] = cut(`/${rest}`, '=');
  return {
    host,
    path: {
      path: path.replace(/\*$/, ''),
      pathType: path.endsWith('*') ? 'Prefix' : 'Exact',
      backend: backendOf(backend),
    },
    secret: tls === undefined ? undefined : (cut(tls, '=')[1] ?? ''),
  };
}

function rulesByHost(rules: readonly Rule[]): IngressRule[] {
  return [...groupedBy(rules, ({ host }) => host)].map(([host, own]) => ({
    host,
    http: { paths: own.map(({ path }) => path) },
  }));
}

/** A host is listed once, under the first Secret that it is given. */
function tlsBySecret(rules: readonly Rule[]): IngressTLS[] {
  const secured = rules.filter(({ secret }) => secret !== undefined);
  const useful = uniqBy(secured, ({ host }) => host).filter(({ host, secret }) => host || secret);
  return [...groupedBy(useful, ({ secret }) => secret)].map(([secretName, own]) => ({
    secretName,
    hosts: own.map(({ host }) => host).filter(Boolean),
  }));
}

function parseAnnotation(text: string): [string, string] {
  const [key, value] = cut(text, '=');
  if (value === undefined) throw new KubectlError(`annotation ${text} is invalid and should be in format key=[value]`);
  return [key, value];
}

export const ingress = defineGenerator({
  name: 'ingress',
  aliases: ['ing'],
  summary: 'Make an Ingress, which routes HTTP to Services',
  description: 'A path that ends in * has the type Prefix; any other has the type Exact.',
  usage: 'NAME --rule=[HOST]/PATH=SERVICE:PORT[,tls[=SECRET]]',
  examples: [
    ['Send a whole site to one Service', 'kubectl create ingress shop --class=nginx --rule="shop.example/*=web:80"'],
    ['Serve one path with a certificate', 'kubectl create ingress pay --rule="shop.example/pay=pay:8080,tls=shop-tls"'],
    ['Catch whatever no rule matches', 'kubectl create ingress rest --default-backend=sorry:80'],
  ],
  flags: {
    rule: flag.stringArray('A route, as HOST/PATH=SERVICE:PORT, with ",tls=SECRET" for HTTPS. May be repeated.'),
    class: flag.string('The IngressClass that is to serve it.'),
    defaultBackend: flag.string('The SERVICE:PORT for requests that match no rule.'),
    annotation: flag.stringArray('A KEY=VALUE to annotate it with. May be repeated.'),
  },
  completeFlag: (access, _call, key) => (key === 'class' ? objectNames(access, 'ingressclasses') : undefined),
  resource: 'ingresses.networking.k8s.io',
  failure: 'failed to create ingress: ',
  build({ flags }) {
    if (!flags.defaultBackend && flags.rule.length === 0) {
      throw new KubectlError(
        'not enough information provided: every ingress has to either specify a default-backend (which catches all traffic) or a list of rules (which catch specific paths)',
      );
    }
    const rules = flags.rule.map(parseRule);
    const annotations = Object.fromEntries(flags.annotation.map(parseAnnotation));
    if (flags.defaultBackend && flags.defaultBackend.split(':').length !== 2) {
      throw new KubectlError('default-backend should be in format servicename:serviceport');
    }
    return {
      metadata: { annotations },
      spec: {
        ingressClassName: flags.class || undefined,
        defaultBackend: flags.defaultBackend ? backendOf(flags.defaultBackend) : undefined,
        rules: rulesByHost(rules),
        tls: tlsBySecret(rules),
      },
    };
  },
});
