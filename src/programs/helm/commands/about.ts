import { TemplateError } from '../../../base/go-template/error.ts';
import { Templates } from '../../../base/go-template/templates.ts';
import { getKey } from '../../../base/json.ts';
import { joinLines } from '../../../shell/bytes.ts';
import { flag } from '../../command-line/flags.ts';
import { HelmError } from '../error.ts';
import { DEPLOY_FLAGS } from '../release/deploy-flags.ts';
import { HELM_VERSION } from '../render/built-in-objects.ts';
import { homeOf, repositoriesPath } from '../repository/repositories.ts';
import { defineCommand, type HelmSession } from '../session.ts';

function versionThrough(template: string): string {
  try {
    return new Templates().parse('_', template).render('_', { Version: HELM_VERSION });
  } catch (error) {
    throw error instanceof TemplateError ? new HelmError(error.message) : error;
  }
}

export const version = defineCommand({
  name: 'version',
  summary: 'Print the version',
  flags: { short: flag.bool('Print the number alone.'), template: flag.string('A Go template, such as {{.Version}}.') },
  run({ io }, { flags }): void {
    if (flags.template) io.out(versionThrough(flags.template));
    else io.out(flags.short ? `${HELM_VERSION}\n` : `version.BuildInfo{Version:"${HELM_VERSION}"}\n`);
  },
});

function settingsOf({ io, namespace, flags }: HelmSession): Record<string, string> {
  const [cache, config, data] = ['.cache', '.config', '.local/share'].map((folder) => `${homeOf(io)}/${folder}/helm`);
  return {
    HELM_BIN: 'helm',
    HELM_BURST_LIMIT: String(flags.burstLimit),
    HELM_CACHE_HOME: `${cache}`,
    HELM_CONFIG_HOME: `${config}`,
    HELM_CONTENT_CACHE: `${cache}/content`,
    HELM_DATA_HOME: `${data}`,
    HELM_DEBUG: String(flags.debug),
    HELM_KUBEAPISERVER: '',
    HELM_KUBEASGROUPS: flags.kubeAsGroup.join(','),
    HELM_KUBEASUSER: flags.kubeAsUser,
    HELM_KUBECAFILE: '',
    HELM_KUBECONTEXT: flags.kubeContext,
    HELM_KUBEINSECURE_SKIP_TLS_VERIFY: 'false',
    HELM_KUBETLS_SERVER_NAME: '',
    HELM_KUBETOKEN: flags.kubeToken,
    HELM_MAX_HISTORY: String(DEPLOY_FLAGS.historyMax.default),
    HELM_NAMESPACE: namespace,
    HELM_PLUGINS: `${data}/plugins`,
    HELM_QPS: Number(flags.qps).toFixed(2),
    HELM_REGISTRY_CONFIG: `${config}/registry/config.json`,
    HELM_REPOSITORY_CACHE: `${cache}/repository`,
    HELM_REPOSITORY_CONFIG: repositoriesPath(io),
  };
}

export const env = defineCommand({
  name: 'env',
  summary: "Print Helm's settings, or one of them",
  run(session, { args }): void {
    session.requireArguments(args, 0, 1);
    const settings = settingsOf(session);
    const lines = Object.entries(settings).map(([name, value]) => `${name}="${value}"`);
    session.io.out(joinLines(args[0] ? [getKey(settings, args[0]) ?? ''] : lines));
  },
});
