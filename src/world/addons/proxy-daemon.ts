// How the Ingress controller and the proxies of a Gateway look from outside: as nginx does.
import type { HttpRequest, HttpResponse } from '../../kube/api/node-agent.ts';
import { keyOf } from '../../kube/api/objects.ts';
import type { Process } from '../../kube/kubelet/daemons/daemon.ts';
import { accessLine, errorPage } from '../../kube/kubelet/daemons/http.ts';
import { type Journey, textResponse } from '../../kube/network/network.ts';
import { decideAt, drawOutcome, forward, type ProxyServer } from '../../kube/network/routing/proxy.ts';
import type { Answer, Arrival, Router } from '../../kube/network/routing/router.ts';

function pageFor({ status, location }: Answer): HttpResponse {
  const page = errorPage(status, 'nginx');
  return location ? { ...page, headers: { ...page.headers, location } } : page;
}

function relay(process: Process, server: ProxyServer, request: HttpRequest, onward: Journey): HttpResponse {
  const outcome = drawOutcome(onward, decideAt(server, request, onward));
  const result = 'backend' in outcome ? forward(onward, outcome) : outcome;
  const response = 'body' in result ? result : pageFor(result);
  if (!request.unobserved) {
    const upstream =
      'backend' in outcome ? `${keyOf(outcome.backend.service).replace('/', '-')}-${outcome.backend.port}` : '';
    process.print(`${accessLine(request, response, process.now())} [${upstream}]`);
  }
  return { ...response, headers: outcome.editResponse?.(response.headers) ?? response.headers };
}

/** False, with nginx's complaint in the log, where the port is taken. */
export function listenAsProxy(process: Process, router: Router, scheme: Arrival['scheme'], port: number): boolean {
  const server: ProxyServer = {
    program: 'nginx',
    port,
    protocol: 'TCP',
    router,
    scheme,
    // Only the kubelet's probes ask without coming through the network.
    respond: ({ path }) => (path === '/healthz' ? textResponse('') : pageFor({ status: 404 })),
    proxy: (request, onward) => relay(process, server, request, onward),
    ...(scheme === 'https' && { certificate: (serverName) => router.certificate(port, serverName)?.pem }),
  };
  const isListening = process.listen(server);
  if (!isListening) process.print(`nginx: [emerg] bind() to 0.0.0.0:${port} failed (98: Address in use)`, 'stderr');
  return isListening;
}
