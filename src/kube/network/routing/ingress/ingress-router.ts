import type { Ingress, IngressBackend } from '../../../api/generated/types.ts';
import { INGRESSES } from '../../../api/ingresses.ts';
import { keyOf } from '../../../api/objects.ts';
import type { ClusterView } from '../../../api/view.ts';
import { oldestFirst } from '../../../controllers/common/age.ts';
import {
  type Arrival,
  answered,
  type Backend,
  type Decision,
  type Router,
  type ShownCertificate,
  type Step,
  splitPath,
} from '../router.ts';
import { annotation } from './annotations.ts';
import { fakeCertificate, siteCertificate } from './certificates.ts';
import { type ClassSettings, whyIgnored } from './classes.ts';
import { hasRuleFor, hostPatternsFor, locationFor, rewrittenPath, type Site, siteFor } from './sites.ts';

interface Choice {
  ingress: Ingress;
  backend: IngressBackend;
  path: string;
  text: string;
}

const titleOf = ({ metadata }: Ingress): string => `Ingress ${keyOf(metadata)}`;

function choose(site: Site, served: readonly Ingress[], path: string): Choice | undefined {
  const location = locationFor(site, path);
  if (location) {
    const { ingress, backend, pathType } = location;
    const sent = rewrittenPath(location, path);
    const rule = `${site.host ?? 'any host'} and ${location.path} (${pathType})`;
    const text = `${titleOf(ingress)} has a rule for ${rule}${sent === path ? '' : `, and rewrites the path to ${sent}`}.`;
    return { ingress, backend, path: sent, text };
  }
  const candidates = site.host ? site.ingresses : [...served.filter(({ spec }) => !spec.rules), ...served];
  const ingress = candidates.find(({ spec }) => spec.defaultBackend);
  const backend = ingress?.spec.defaultBackend;
  return (
    backend && { ingress, backend, path, text: `No rule fits, so the default backend of ${titleOf(ingress)} applies.` }
  );
}

function noRuleText({ host, locations }: Site, arrival: Arrival): string {
  if (!host && locations.length === 0)
    return `No Ingress that the controller serves has a rule for the host ${arrival.host}.`;
  const paths = locations.map(({ path, pathType }) => `${path} (${pathType})`).join(', ') || 'none';
  return `No path fits ${splitPath(arrival.path).path}. The paths for ${host ?? 'any host'} are: ${paths}.`;
}

/** Unlike most controllers, this one also takes a Service's targetPort for its port. */
function resolveBackend(view: ClusterView, { ingress, backend }: Choice): Backend | string {
  if (!backend.service) return 'The backend is a resource, and this controller serves only Services.';
  const service = { namespace: ingress.metadata.namespace, name: backend.service.name };
  const found = view.get('services', service);
  if (!found) return `There is no Service ${service.name} in the Ingress's namespace, ${service.namespace}.`;
  const wanted = backend.service.port?.name ?? backend.service.port?.number;
  const port = found.spec.ports?.find(({ name, port, targetPort }) => [name, port, targetPort].includes(wanted));
  return port ? { service, port: port.port } : `Service ${keyOf(service)} has no port ${wanted}.`;
}

function needsHttps(site: Site, ingress: Ingress): boolean {
  if (annotation(ingress, 'force-ssl-redirect') === 'true') return true;
  return (
    site.host !== undefined &&
    site.ingresses.some(({ spec }) => spec.tls) &&
    annotation(ingress, 'ssl-redirect') !== 'false'
  );
}

function carryOut(view: ClusterView, site: Site, choice: Choice, arrival: Arrival, steps: Step[]): Decision {
  if (arrival.scheme === 'http' && needsHttps(site, choice.ingress)) {
    const location = `https://${arrival.host}${arrival.path === '/' ? '' : arrival.path}`;
    const redirect = { passed: true, text: 'The host has TLS, so the controller redirects plain HTTP to HTTPS.' };
    return { steps: [...steps, redirect], outcomes: [{ status: 308, location, weight: 1 }] };
  }
  const backend = resolveBackend(view, choice);
  if (typeof backend === 'string') return answered(503, [...steps, { passed: false, text: backend }]);
  const request = { ...arrival, path: choice.path + splitPath(arrival.path).query };
  return { steps, outcomes: [{ backend, request, weight: 1 }] };
}

function certificateSteps(view: ClusterView, site: Site): Step[] {
  const shown = siteCertificate(view, site);
  return 'problem' in shown
    ? [{ passed: false, text: `The controller shows its fake certificate: ${shown.problem}.` }]
    : [];
}

/** Routes as ingress-nginx does. */
export function ingressRouter(view: ClusterView, settings: ClassSettings, startedAt: number): Router {
  const servedIngresses = (): Ingress[] =>
    oldestFirst(view.list(INGRESSES)).filter((ingress) => !whyIgnored(view, settings, ingress));

  function ignoredSteps(host: string): Step[] {
    return view.list(INGRESSES).flatMap((ingress) => {
      const isForHost = [...hostPatternsFor(host), undefined].some((pattern) => hasRuleFor(ingress, pattern));
      const reason = isForHost && whyIgnored(view, settings, ingress);
      return reason ? [{ passed: false, text: `The controller ignores ${titleOf(ingress)}: ${reason}.` }] : [];
    });
  }

  return {
    certificate(_port, serverName): ShownCertificate {
      const shown = siteCertificate(view, siteFor(servedIngresses(), serverName));
      return 'pem' in shown ? shown : fakeCertificate(startedAt);
    },
    decide(arrival): Decision {
      const served = servedIngresses();
      const site = siteFor(served, arrival.host);
      const choice = choose(site, served, splitPath(arrival.path).path);
      if (!choice)
        return answered(404, [...ignoredSteps(arrival.host), { passed: false, text: noRuleText(site, arrival) }]);
      const steps = [
        ...(arrival.scheme === 'https' ? certificateSteps(view, site) : []),
        { passed: true, text: choice.text },
      ];
      return { ...carryOut(view, site, choice, arrival, steps), by: choice.ingress };
    },
  };
}
