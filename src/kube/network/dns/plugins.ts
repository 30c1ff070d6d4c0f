import { Memo } from '../../../base/memo.ts';
import { NotSimulated } from '../../../base/not-simulated.ts';
import { parseIpv4 } from '../../apiserver/validation/addresses.ts';
import { type Corefile, CorefileError, type Directive, parseError, servedZones } from './corefile.ts';
import { rewriteOf } from './rewrite.ts';

/** They change no answer that the trainer can tell. */
const IDLE_PLUGINS =
  'errors log health ready prometheus cache loop reload loadbalance debug bufsize minimal nsid pprof metadata cancel';
const UNSIMULATED_PLUGINS = `acl any auto autopath azure bind chaos clouddns dns64 dnssec dnstap erratic etcd file geoip grpc header
  import k8s_external local multisocket root route53 secondary sign template timeouts tls trace transfer tsig view whoami`;
const KUBERNETES_OPTIONS = 'pods ttl fallthrough namespaces endpoint_pod_names';
const UNSIMULATED_KUBERNETES_OPTIONS = 'endpoint tls kubeconfig labels namespace_labels noendpoints ignore';
const FORWARD_OPTIONS = 'except force_tcp prefer_udp expire max_fails max_concurrent policy health_check next';
const POD_MODES = ['disabled', 'insecure', 'verified'];

interface Source {
  path: string;
  fileExists(path: string): boolean;
}

type Check = (directive: Directive, source: Source) => string | undefined;

const wordLists = new Memo<string[]>(8);

function isAmong(words: string, word: string): boolean {
  return wordLists.recall(words, () => words.split(/\s+/)).includes(word);
}

function argumentCount({ name, args, line }: Directive, { path }: Source): string {
  return parseError(path, line, `Wrong argument count or unexpected line ending after '${args.at(-1) ?? name}'`);
}

function unknownOption({ block }: Directive, known: string, { path }: Source): string | undefined {
  const option = block.find(({ name }) => !isAmong(known, name));
  return option && parseError(path, option.line, `unknown property '${option.name}'`);
}

const checkKubernetes: Check = (directive, source) => {
  const lacking = directive.block.find(({ name }) => isAmong(UNSIMULATED_KUBERNETES_OPTIONS, name));
  if (lacking) throw new NotSimulated(`the option ${lacking.name} of CoreDNS's kubernetes plugin`, 'leave it out');
  const mode = directive.block.find(({ name }) => name === 'pods')?.args[0];
  if (mode && !POD_MODES.includes(mode))
    return `wrong value for pods: ${mode},  must be one of: disabled, verified, insecure`;
  return unknownOption(directive, KUBERNETES_OPTIONS, source);
};

const checkForward: Check = (directive, source) => {
  const [, ...targets] = directive.args;
  if (targets.length === 0) return argumentCount(directive, source);
  const bad = targets.find(
    (target) => parseIpv4(upstreamOf(target).address) === undefined && !source.fileExists(target),
  );
  return bad ? `not an IP address or file: "${bad}"` : unknownOption(directive, FORWARD_OPTIONS, source);
};

const checkRewrite: Check = (directive) => {
  const rewrite = rewriteOf(directive);
  return typeof rewrite === 'string' ? rewrite : undefined;
};

const CHECKS = new Map<string, Check>([
  ['kubernetes', checkKubernetes],
  ['forward', checkForward],
  ['rewrite', checkRewrite],
  ['hosts', () => undefined],
]);

export function upstreamOf(target: string): { address: string; port: number } {
  const [address = '', port = '53'] = target.replace(/^dns:\/\//, '').split(':');
  return { address, port: Number(port) };
}

function checkBlock(server: Directive, source: Source): void {
  for (const directive of server.block) {
    const { name, line } = directive;
    if (isAmong(UNSIMULATED_PLUGINS, name)) {
      throw new NotSimulated(`the CoreDNS plugin ${name}`, 'use kubernetes, forward, hosts or rewrite');
    }
    if (!CHECKS.has(name) && !isAmong(IDLE_PLUGINS, name)) {
      throw new CorefileError(parseError(source.path, line, `Unknown directive '${name}'`));
    }
    const isRepeated =
      ['hosts', 'kubernetes'].includes(name) && server.block.find((each) => each.name === name) !== directive;
    const problem = isRepeated
      ? 'this plugin can only be used once per Server Block'
      : CHECKS.get(name)?.(directive, source);
    if (problem) throw new CorefileError(`plugin/${name}: ${problem}`);
  }
}

/** Throws what would keep CoreDNS from starting. */
export function checkPlugins(corefile: Corefile, source: Source): void {
  const served = new Set<string>();
  for (const server of corefile) {
    checkBlock(server, source);
    for (const { zone, port } of servedZones(server)) {
      const key = `dns://${zone.replace(/\.?$/, '.')}:${port}`;
      if (!(port > 0 && port < 2 ** 16))
        throw new CorefileError(`error inspecting server blocks: invalid port in "${server.name}"`);
      if (served.has(key))
        throw new CorefileError(`error inspecting server blocks: cannot serve ${key} - it is already defined`);
      served.add(key);
    }
  }
}
