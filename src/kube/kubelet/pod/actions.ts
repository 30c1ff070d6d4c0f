import { SECOND } from '../../../base/clock.ts';
import type { HTTPGetAction, LifecycleHandler, Probe } from '../../api/generated/types.ts';
import { listenerOn } from '../../api/listeners.ts';
import type { Listener } from '../../api/node-agent.ts';
import { failedExec, scriptOf } from '../runtime/command-line.ts';
import type { ContainerRun } from '../runtime/container-run.ts';
import type { Launch } from '../runtime/launch.ts';

export interface Verdict {
  /** Undefined for a success. */
  problem?: string;
  /** It could not even be tried. */
  errored?: boolean;
  /** It will stay as it is until a port of the Pod opens or closes. */
  steady?: boolean;
}

type Action = Probe & LifecycleHandler;
type Endpoint = Pick<HTTPGetAction, 'host' | 'port'>;

/** NaN for a name that the container does not declare. */
function portNumber({ spec }: Launch, port: Endpoint['port']): number {
  return spec.ports?.find(({ name }) => name === port)?.containerPort ?? Number(port);
}

function dial(launch: Launch, { host, port }: Endpoint): { at: string; listener?: Listener } {
  const { ports, address, pod } = launch;
  const number = portNumber(launch, port);
  // The kubelet dials from the node, whose loopback is the Pod's only on the host's network.
  const isLoopback = host === '127.0.0.1' || host === 'localhost';
  const found = listenerOn(ports.all(), number, 'TCP');
  const reaches = isLoopback ? pod().spec.hostNetwork : !found?.loopbackOnly;
  return { at: `${host || address}:${number}`, listener: reaches ? found : undefined };
}

const refused = (at: string): string => `dial tcp ${at}: connect: connection refused`;

function connect(launch: Launch, endpoint: Endpoint): Verdict {
  const { at, listener } = dial(launch, endpoint);
  return listener ? { steady: true } : { problem: refused(at) };
}

function get(launch: Launch, action: HTTPGetAction): Verdict {
  const { at, listener } = dial(launch, action);
  const path = (action.path ?? '/').replace(/^\/?/, '/');
  const request = `Get "${action.scheme?.toLowerCase() ?? 'http'}://${at}${path}"`;
  if (!listener) return { problem: `${request}: ${refused(at)}` };
  const isTls = action.scheme === 'HTTPS';
  if (isTls && listener.speaksTls === false)
    return { problem: `${request}: http: server gave HTTP response to HTTPS client` };
  if (!isTls && listener.speaksTls) return { problem: 'HTTP probe failed with statuscode: 400' };
  const extra = (action.httpHeaders ?? []).map(({ name, value }) => [name.toLowerCase(), value]);
  const headers = { host: at, 'user-agent': `kube-probe/${launch.release.minor}`, ...Object.fromEntries(extra) };
  const response = listener.respond({
    method: 'GET',
    path,
    headers,
    clientAddress: launch.address.replace(/\d+$/, '1'),
  });
  if (!response) return { problem: `${request}: EOF` };
  const problem = response.status >= 400 ? `HTTP probe failed with statuscode: ${response.status}` : undefined;
  return { problem, steady: listener.steady };
}

function execute(
  run: ContainerRun,
  argv: string[],
  timeout: number | undefined,
  done: (verdict: Verdict) => void,
): void {
  const [command = ''] = argv;
  let output = '';
  const task = run.spawn(
    async (shell) => {
      const exists = await run.has(shell, command);
      const status = exists ? await shell.run(scriptOf(argv)) : 1;
      cancelTimeout?.();
      if (!exists)
        done({ problem: `rpc error: code = Unknown desc = ${failedExec(run.launch, command)}`, errored: true });
      else done(status === 0 ? {} : { problem: output });
    },
    {
      write: (text) => {
        output += text;
      },
    },
  );
  const giveUp = (): void => {
    task.kill();
    done({ problem: `command timed out: "${argv.join(' ')}" timed out after ${timeout}s` });
  };
  const cancelTimeout = timeout === undefined ? undefined : run.after(timeout * SECOND, giveUp);
}

/** Carries out a probe or a life-cycle hook. `done` is not called if the container ends first. */
export function perform(run: ContainerRun, action: Action, done: (verdict: Verdict) => void): void {
  const { exec, httpGet, tcpSocket, grpc, sleep, timeoutSeconds } = action;
  const endpoint = httpGet ?? tcpSocket ?? grpc;
  if (exec) execute(run, exec.command ?? [], timeoutSeconds, done);
  else if (sleep) run.after(sleep.seconds * SECOND, () => done({}));
  else if (endpoint && Number.isNaN(portNumber(run.launch, endpoint.port)))
    done({ problem: `strconv.Atoi: parsing "${endpoint.port}": invalid syntax`, errored: true });
  else if (httpGet) done(get(run.launch, httpGet));
  else done(endpoint ? connect(run.launch, endpoint) : {});
}
