import { isUtf8 } from 'node:buffer';
import { encodeEntries, HASH_FLAGS, readEntries, SOURCE_FLAGS, withHash } from './data-sources.ts';
import { defineGenerator } from './generator.ts';

export const configMap = defineGenerator({
  name: 'configmap',
  aliases: ['cm'],
  summary: 'Make a ConfigMap from values, files or a folder',
  usage: 'NAME [--from-literal=KEY=VALUE] [--from-file=[KEY=]PATH] [--from-env-file=PATH]',
  examples: [
    ['Hold two settings', 'kubectl create configmap shop --from-literal=MODE=live --from-literal=PORT=8080'],
    ['Hold a file under another name', 'kubectl create configmap site --from-file=index.html=draft.html'],
    ['Make a key of each line of a file', 'kubectl create configmap shop --from-env-file=shop.env'],
  ],
  flags: { ...SOURCE_FLAGS, ...HASH_FLAGS },
  resource: 'configmaps',
  failure: 'failed to create configmap: ',
  build({ name, flags, session }) {
    const entries = readEntries(session, flags, {
      envFile: 'env config file',
      invalidKey: (key) => `${key} is not a valid key name for a ConfigMap:`,
      duplicateKey: (key) =>
        `cannot add key "${key}", another key by that name already exists in Data for ConfigMap "${name}"`,
    });
    const text = entries.filter(([, content]) => isUtf8(content));
    const binary = entries.filter(([, content]) => !isUtf8(content));
    const content = {
      data: encodeEntries(text, 'utf8'),
      binaryData: binary.length > 0 ? encodeEntries(binary, 'base64') : undefined,
    };
    return {
      metadata: { name: flags.appendHash ? withHash(name, { kind: 'ConfigMap', ...content }) : name },
      ...content,
    };
  },
});
