import { getKey } from '../../base/json.ts';
import { NotSimulated } from '../../base/not-simulated.ts';
import type { ContainerHandle } from '../../kube/api/node-agent.ts';
import { UsageError } from '../../shell/options.ts';
import type { Invocation, Program } from '../../shell/program.ts';

const DNS_TOOLS = ['dig', 'host', 'nslookup'];

/** Any other package brings the command of its own name. */
const COMMANDS_OF = {
  dnsutils: DNS_TOOLS,
  'bind9-dnsutils': DNS_TOOLS,
  'bind-tools': DNS_TOOLS,
  procps: ['ps', 'top', 'free', 'watch', 'pgrep', 'pkill'],
  iproute2: ['ip', 'ss'],
  'net-tools': ['ifconfig', 'netstat'],
  'iputils-ping': ['ping'],
  'netcat-openbsd': ['nc'],
  'netcat-traditional': ['nc'],
  vim: ['vi', 'vim'],
};

/** What is installed lasts until the container restarts. */
export function packageManagers(container: ContainerHandle): Program[] {
  const run = ({ name, args, files, out }: Invocation): number => {
    const [action = '', ...packages] = args.filter((arg) => !arg.startsWith('-'));
    if (!['update', 'install', 'add'].includes(action)) {
      throw new NotSimulated(`${name} ${action} in a container`, 'only updating and installing are');
    }
    if (!files.allows('/var/lib', 'write'))
      throw new UsageError('cannot lock the package database: Permission denied', 100);
    out('Reading package lists... Done\n');
    for (const wanted of packages) {
      for (const command of getKey(COMMANDS_OF, wanted) ?? [wanted]) container.install(command);
      out(`Setting up ${wanted} ...\n`);
    }
    return 0;
  };
  return ['apt', 'apt-get', 'apk'].map((name) => ({ name, run }));
}
