import { joinErrors } from '../../../base/go-format.ts';
import { type ApiSettings, DEFAULT_API_SETTINGS } from '../../api/component-settings.ts';
import { NAMED_PLUGINS, OPTIONAL_PLUGINS } from '../../apiserver/admission/index.ts';
import { type ComponentFlags, invalidFlag, listFlag } from '../../kubelet/service/flags.ts';
import { StartError } from '../../kubelet/service/start-error.ts';
import type { Component } from './component.ts';

const AUTHORIZATION_MODES = ['AlwaysAllow', 'AlwaysDeny', 'ABAC', 'Webhook', 'RBAC', 'Node'];
const REQUIRED_FLAGS = ['etcd-servers', 'service-account-issuer', 'service-account-signing-key-file'];
const SIMULATED_FLAGS =
  /^(advertise-address|allow-privileged|authorization-mode|client-ca-file|secure-port|service-node-port-range|(en|dis)able-admission-plugins|default-(not-ready|unreachable)-toleration-seconds|etcd-(servers|cafile|certfile|keyfile)|tls-(cert|private-key)-file|service-account-(issuer|key-file|signing-key-file)|(kubelet|proxy-client|requestheader)-.*)$/;
/** The simulated API server always behaves as these values say. */
const FIXED_FLAGS = new Map([
  ['anonymous-auth', 'true'],
  ['bind-address', '0.0.0.0'],
  ['enable-bootstrap-token-auth', 'true'],
  ['service-cluster-ip-range', '10.96.0.0/12'],
]);
/** Real admission plugins that do nothing here: those that are off unless enabled, and those that are on. */
const LACKING_OFF = `AlwaysAdmit AlwaysDeny EventRateLimit ExtendedResourceToleration ImagePolicyWebhook PodNodeSelector
  LimitPodHardAntiAffinityTopology OwnerReferencesPermissionEnforcement PodTolerationRestriction`.split(/\s+/);
const LACKING_ON = `CertificateSigning ClusterTrustBundleAttest MutatingAdmissionPolicy MutatingAdmissionWebhook
  PodTopologyLabels ValidatingAdmissionPolicy ValidatingAdmissionWebhook`.split(/\s+/);

const pluginsOn = (): string[] => [...Object.keys(NAMED_PLUGINS), ...LACKING_ON];
const allPlugins = (): string[] => [...pluginsOn(), ...Object.keys(OPTIONAL_PLUGINS), ...LACKING_OFF].sort();

export const pluginHelp = (): string =>
  `Plugins to run besides those that are on by default (${pluginsOn().join(', ')}). There are: ${allPlugins().join(', ')}.`;

function pluginProblems(flags: ComponentFlags): string[] {
  const known = allPlugins();
  const [on, off] = ['enable-admission-plugins', 'disable-admission-plugins'];
  const problems = [on, off].flatMap((flag) =>
    listFlag(flags, flag).flatMap((name) => (known.includes(name) ? [] : `${flag} plugin "${name}" is unknown`)),
  );
  const both = listFlag(flags, on).filter((name) => listFlag(flags, off).includes(name));
  return both.length > 0 ? [...problems, `[${both.join(' ')}] in ${on} and ${off} overlapped`] : problems;
}

function validate(flags: ComponentFlags): void {
  const range = flags.get('service-cluster-ip-range');
  if (range && !/^\d+(\.\d+){3}\/\d+(,|$)/.test(range))
    throw new StartError(`service-cluster-ip-range[0] is not a valid cidr: invalid CIDR address: ${range}`);
  const problems = [
    ...REQUIRED_FLAGS.flatMap((name) => (flags.get(name) ? [] : `--${name} must be specified`)),
    ...listFlag(flags, 'authorization-mode').flatMap((mode) =>
      AUTHORIZATION_MODES.includes(mode) ? [] : `authorization-mode "${mode}" is not a valid mode`,
    ),
    ...pluginProblems(flags),
  ];
  if (problems.length > 0) throw new StartError(joinErrors(problems));
}

function nodePortsOf(flags: ComponentFlags): ApiSettings['nodePorts'] {
  const flag = 'service-node-port-range';
  const text = flags.get(flag);
  if (!text) return DEFAULT_API_SETTINGS.nodePorts;
  const [start = '', sign, end = start] = text.split(/([-+])/);
  const wrong = [start, end].find((part) => !/^\d+$/.test(part));
  if (wrong !== undefined) throw invalidFlag(flag, text, `strconv.Atoi: parsing "${wrong}": invalid syntax`);
  const [first, last] = [Number(start), Number(end) + (sign === '+' ? Number(start) : 0)];
  if (last > 65_535) throw invalidFlag(flag, text, `the port range cannot be greater than 65535: ${text}`);
  if (last < first) throw invalidFlag(flag, text, `end port cannot be less than start port: ${text}`);
  return { first, last };
}

/** Checks the API server's flags, and says which of them change nothing here. */
export function readApiSettings(component: Component, flags: ComponentFlags): ApiSettings {
  const nodePorts = nodePortsOf(flags);
  validate(flags);
  const seconds = (state: string): number => Number(flags.get(`default-${state}-toleration-seconds`) ?? 300);
  const enabledPlugins = listFlag(flags, 'enable-admission-plugins');
  const modes = flags.has('authorization-mode') ? listFlag(flags, 'authorization-mode') : ['AlwaysAllow'];
  const allowsEveryone = modes.includes('AlwaysAllow');
  const changed = [...flags].flatMap(([name, value]) => (FIXED_FLAGS.get(name) === value ? [] : name));
  component.noteIdleFlags(changed, SIMULATED_FLAGS);
  for (const name of enabledPlugins.filter((each) => LACKING_OFF.includes(each)))
    component.noteIdle(`the admission plugin ${name}`);
  if (!allowsEveryone && modes.toSorted().join() !== 'Node,RBAC') component.noteIdle(`--authorization-mode=${modes}`);
  return {
    nodePorts,
    enabledPlugins,
    disabledPlugins: listFlag(flags, 'disable-admission-plugins'),
    tolerationSeconds: { notReady: seconds('not-ready'), unreachable: seconds('unreachable') },
    allowsPrivileged: flags.get('allow-privileged') === 'true',
    allowsEveryone,
  };
}
