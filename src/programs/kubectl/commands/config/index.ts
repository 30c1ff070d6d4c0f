import { compareText } from '../../../../base/text.ts';
import { defineGroup } from '../../group.ts';
import { currentContext, getContexts, renameContext, setContext, useContext } from './contexts.ts';
import { defineDelete, defineList } from './entries.ts';
import { setProperty, unsetProperty } from './properties.ts';
import { setCluster } from './set-cluster.ts';
import { setCredentials } from './set-credentials.ts';
import { SECTIONS } from './settings.ts';
import { view } from './view.ts';

export const config = defineGroup({
  name: 'config',
  summary: 'Read and change the kubeconfig: its clusters, users and contexts',
  description: 'The kubeconfig is the file of --kubeconfig, else the files of $KUBECONFIG merged, else ~/.kube/config.',
  subcommands: [
    currentContext,
    getContexts,
    renameContext,
    setContext,
    useContext,
    setCluster,
    setCredentials,
    setProperty,
    unsetProperty,
    view,
    defineList('cluster'),
    defineList('user'),
    ...SECTIONS.map(defineDelete),
  ].sort((a, b) => compareText(a.name, b.name)),
});
