import * as z from 'zod';
import { getKey } from '../../../base/json.ts';
import { sumOf } from '../../../base/sums.ts';
import type { HttpRequest } from '../../../kube/api/node-agent.ts';
import { type KubeObject, keyOf } from '../../../kube/api/objects.ts';
import type { Ending, Visit } from '../../../kube/network/routing/follow.ts';
import { clauses, listed } from '../../wording.ts';
import { defineProbe, type Observation, oneOrMore, scalarText } from '../probe.ts';
import { requireRemembered, type Scene } from '../scene.ts';
import { describeTarget, requireTarget, targetFields } from '../target.ts';
import { describeEndings, describeHeaders, describeVisit, percent, type Trip, visitThrough } from './visit.ts';

type Headers = HttpRequest['headers'];

const TOLERANCE = 1e-6;
const NAMED_ROUTE = /^(?:No rule of )?HTTPRoute (\S+)/;

const headers = z
  .record(z.string(), scalarText)
  .transform(
    (given): Headers => Object.fromEntries(Object.entries(given).map(([name, value]) => [name.toLowerCase(), value])),
  );

const requestSchema = z
  .strictObject({
    url: z.url({ protocol: /^https?$/ }),
    method: z.string().default('GET'),
    headers: headers.optional(),
    to: z
      .union([z.string().transform((only) => ({ [only]: 100 })), z.record(z.string(), z.number().positive())])
      .optional()
      .describe('[NAMESPACE/]SERVICE[:PORT], or a map from those to percentages.'),
    path: z.string().optional().describe('The path that the backend is asked for.'),
    sends: headers.optional().describe('Headers that the backend gets.'),
    returns: headers.optional().describe('Headers that the client gets.'),
    certificate: z.string().optional().describe('[NAMESPACE/]SECRET, whose certificate is shown.'),
    redirect: z.url().optional(),
    status: z.int().optional(),
    blocked: z.literal(true).optional().describe('It reaches no Service.'),
  })
  .refine(
    ({ to, redirect, blocked }) => [to, redirect, blocked].filter(Boolean).length === 1,
    'needs one of to, redirect and blocked',
  );

type Request = z.infer<typeof requestSchema>;

function visitOf({ url, method, headers = {} }: Request): Visit {
  return { url: new URL(url), method, headers };
}

function describeRequest(request: Request): string {
  const { to = {}, path, sends, returns, certificate, redirect, status, blocked } = request;
  const shares = Object.entries(to).map(([name, share]) => (share < 100 ? `${name} (${percent(share / 100)})` : name));
  return `${describeVisit(visitOf(request))} ${clauses(
    shares.length > 0 && `reaches ${listed(shares)}`,
    blocked && 'reaches no Service',
    redirect && `is redirected to ${redirect}`,
    status !== undefined && `with status ${status}`,
    path && `as ${path}`,
    sends && `carrying ${describeHeaders(sends)}`,
    returns && `answered with ${describeHeaders(returns)}`,
    certificate && `behind the certificate of Secret ${certificate}`,
  )}`;
}

function qualified(name: string, { metadata }: KubeObject): string {
  return name.includes('/') ? name : `${metadata.namespace}/${name}`;
}

function shareOf(endings: readonly Ending[], name: string): number {
  const isNamed = ({ delivery }: Ending): boolean => {
    const key = delivery && keyOf(delivery.backend.service);
    return name === key || name === `${key}:${delivery?.backend.port}`;
  };
  return sumOf(endings.filter(isNamed), ({ share }) => share);
}

function endsAsWanted(
  { to = {}, redirect, status, blocked }: Request,
  endings: readonly Ending[],
  target: KubeObject,
): boolean {
  if (status !== undefined && (endings.length === 0 || endings.some((each) => each.status !== status))) return false;
  if (blocked) return endings.every(({ delivery }) => !delivery);
  if (redirect)
    return (
      endings.length > 0 && endings.every(({ location = '' }) => URL.parse(location)?.href === new URL(redirect).href)
    );
  return Object.entries(to).every(
    ([name, share]) => Math.abs(shareOf(endings, qualified(name, target)) - share / 100) < TOLERANCE,
  );
}

function lacking(wanted: Headers | undefined, found: Headers | undefined): string | undefined {
  return Object.entries(wanted ?? {})
    .find(([name, value]) => getKey(found, name) !== value)
    ?.join(': ');
}

/** What is wrong with a trip, as the end of a sentence. */
function slipOf(
  request: Request,
  { endings, certificate, by }: Trip,
  target: KubeObject,
  route: string | undefined,
): string | undefined {
  if (!endsAsWanted(request, endings, target)) return describeEndings(endings);
  if (request.blocked) return undefined;
  const owner = target.kind === 'Ingress' ? target.metadata.name : route;
  if (owner && by && keyOf(by.metadata) !== qualified(owner, target))
    return `is handled by ${by.kind} ${keyOf(by.metadata)}`;
  const shown = certificate?.secret && keyOf(certificate.secret);
  if (request.certificate && shown !== qualified(request.certificate, target)) {
    return `is shown ${shown ? `the certificate of Secret ${shown}` : "the controller's fake certificate"}`;
  }
  for (const { delivery, responseHeaders } of endings) {
    if (request.path && delivery?.request.path !== request.path)
      return `reaches the backend as ${delivery?.request.path}`;
    const unsent = lacking(request.sends, delivery?.request.headers);
    if (unsent) return `reaches the backend without ${unsent}`;
    const unreturned = lacking(request.returns, responseHeaders);
    if (unreturned) return `is answered without ${unreturned}`;
  }
  return undefined;
}

function wrongCertificate({ certificate }: Trip, name: string | undefined, scene: Scene): string | undefined {
  if (name === undefined) return undefined;
  const pem = requireRemembered(name, scene);
  return certificate?.pem.includes(pem.trim())
    ? undefined
    : 'is shown another certificate than the one that was provided';
}

function requireRoute(name: string, target: KubeObject, scene: Scene): string {
  const key = qualified(name, target);
  const [namespace, shortName] = key.split('/');
  requireTarget({ of: `httproute/${shortName}`, namespace }, scene, target);
  return key;
}

/** That other routes keep out of it is as it should be, where one route is meant to handle the request. */
function causeOf({ trace }: Trip, route: string | undefined): string | undefined {
  const failures = trace.filter(({ passed }) => !passed).map(({ text }) => text);
  if (failures.length === 0) return trace.findLast(({ stage }) => stage === 'proxy')?.text;
  const own = failures.filter((text) => !route || (NAMED_ROUTE.exec(text)?.[1] ?? route) === route);
  return own.join(' ') || `The hostnames of HTTPRoute ${route} do not include this host.`;
}

export const routed = defineProbe({
  name: 'routed',
  summary: 'Where requests from outside end up when they are sent through an Ingress or a Gateway.',
  schema: z.strictObject({
    ...targetFields,
    route: z.string().optional().describe('[NAMESPACE/]NAME of the HTTPRoute that must handle them.'),
    remembered: z
      .string()
      .optional()
      .describe('The name under which the set-up remembered the certificate to be shown.'),
    requests: oneOrMore(requestSchema),
  }),
  wanted: (args) => `through ${describeTarget(args)}, ${args.requests.map(describeRequest).join('; ')}`,
  observe(args, scene): Observation {
    const target = requireTarget(args, scene);
    for (const request of args.requests) {
      const visit = visitOf(request);
      const trip = visitThrough(scene.world, target, visit);
      const slip = slipOf(request, trip, target, args.route) ?? wrongCertificate(trip, args.remembered, scene);
      if (!slip) continue;
      const route = args.route && !request.blocked ? requireRoute(args.route, target, scene) : undefined;
      return { passed: false, found: `${describeVisit(visit)} ${slip}`, nearMiss: causeOf(trip, route) };
    }
    return { passed: true, found: 'every request is handled as wanted' };
  },
});
