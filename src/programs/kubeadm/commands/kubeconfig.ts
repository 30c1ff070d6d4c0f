import { flag } from '../../command-line/flags.ts';
import { PKI_FOLDER, readClusterConfig } from '../cluster/configuration.ts';
import { CONFIG_FLAG, readConfigFile } from '../config-file.ts';
import { loadAuthority } from '../node/authorities.ts';
import { newKubeconfig } from '../node/kubeconfigs.ts';
import { defineCommand } from '../session.ts';

const user = defineCommand({
  name: 'user',
  summary: 'Print a kubeconfig with a new client certificate',
  flags: {
    clientName: flag.string("The user's name.", { required: true }),
    config: CONFIG_FLAG,
    org: flag.stringSlice("The user's groups."),
  },
  run(session, { flags }): void {
    const { ClusterConfiguration } = readConfigFile(session, flags.config);
    const node = session.nodeFor(readClusterConfig(ClusterConfiguration, session.version));
    session.requireReadable(`${PKI_FOLDER}/ca.key`, "couldn't create a kubeconfig; the CA files couldn't be loaded");
    session.io.out(newKubeconfig(node, { user: flags.clientName, groups: flags.org }, loadAuthority(node, 'ca'))());
  },
});

export const kubeconfig = defineCommand({ name: 'kubeconfig', summary: 'Write kubeconfigs', subcommands: [user] });
