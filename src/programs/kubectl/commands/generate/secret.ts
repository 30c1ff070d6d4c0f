import { toBase64 } from '../../../../base/base64.ts';
import { toGoJson } from '../../../../base/go-format.ts';
import { keyPairProblem } from '../../../../base/pki/verify.ts';
import type { Secret } from '../../../../kube/api/generated/types.ts';
import { flag } from '../../../command-line/flags.ts';
import { KubectlError, prefixFailure } from '../../errors.ts';
import { defineGroup } from '../../group.ts';
import { encodeEntries, HASH_FLAGS, readEntries, SOURCE_FLAGS, type Wording, withHash } from './data-sources.ts';
import { defineGenerator, type Order, type Sketch } from './generator.ts';

const FAILURE = 'failed to create secret ';
const DOCKER_KEY = '.dockerconfigjson';
const WORDING: Wording = {
  envFile: 'env secret file',
  invalidKey: (key) => `${key} is not valid key name for a Secret`,
  duplicateKey: (key) => `cannot add key ${key}, another key by that name already exists`,
};

function secretOf(
  { name, flags }: Order<typeof HASH_FLAGS>,
  type: string,
  entries: [string, Buffer][],
): Sketch<Secret> {
  const content = { type, data: encodeEntries(entries, 'base64') };
  return { metadata: { name: flags.appendHash ? withHash(name, { kind: 'Secret', ...content }) : name }, ...content };
}

const generic = defineGenerator({
  name: 'generic',
  summary: 'Make a Secret from values, files or a folder',
  usage: 'NAME [--from-literal=KEY=VALUE] [--from-file=[KEY=]PATH] [--from-env-file=PATH]',
  examples: [
    ['Hold a login', "kubectl create secret generic db --from-literal=user=shop --from-literal='password=s3cr3t!'"],
    ['Hold a file', 'kubectl create secret generic deploy-key --from-file=key=id_ed25519'],
  ],
  flags: { ...SOURCE_FLAGS, ...HASH_FLAGS, type: flag.string('The type of the Secret; Opaque unless given.') },
  resource: 'secrets',
  failure: FAILURE,
  build: (order) => secretOf(order, order.flags.type, readEntries(order.session, order.flags, WORDING)),
});

const tls = defineGenerator({
  name: 'tls',
  summary: 'Make a Secret from a certificate and its key',
  usage: 'NAME --cert=FILE --key=FILE',
  examples: [
    ['Hold the pair that an Ingress serves', 'kubectl create secret tls shop-tls --cert=shop.crt --key=shop.key'],
  ],
  flags: {
    ...HASH_FLAGS,
    cert: flag.string('The certificate, in PEM.', { values: 'files' }),
    key: flag.string('Its private key, in PEM.', { values: 'files' }),
  },
  resource: 'secrets',
  failure: FAILURE,
  build(order) {
    const { flags, session } = order;
    if (!flags.cert || !flags.key) throw new KubectlError('key and cert must be specified');
    const read = (path: string): string => prefixFailure(`Cannot read file ${path}, `, () => session.files.read(path));
    const certificate = read(flags.cert);
    const key = read(flags.key);
    const problem = keyPairProblem(certificate, key);
    if (problem) throw new KubectlError(problem);
    return secretOf(order, 'kubernetes.io/tls', [
      ['tls.crt', Buffer.from(certificate)],
      ['tls.key', Buffer.from(key)],
    ]);
  },
});

const dockerRegistry = defineGenerator({
  name: 'docker-registry',
  summary: 'Make a Secret with the login for an image registry',
  usage: 'NAME --docker-username=USER --docker-password=PASSWORD [--docker-server=HOST]',
  examples: [
    [
      'Hold a login, for use in imagePullSecrets',
      'kubectl create secret docker-registry pull --docker-server=registry.example --docker-username=shop --docker-password=s3cr3t',
    ],
  ],
  flags: {
    ...HASH_FLAGS,
    fromFile: flag.stringSlice("A Docker config.json to hold in place of the other flags' login.", { values: 'files' }),
    dockerServer: flag.string('The registry.', { default: 'https://index.docker.io/v1/' }),
    dockerUsername: flag.string('The user to log in as.'),
    dockerPassword: flag.string("That user's password."),
    dockerEmail: flag.string("That user's mail address."),
  },
  resource: 'secrets',
  failure: FAILURE,
  build(order) {
    const {
      fromFile,
      dockerServer,
      dockerUsername: username,
      dockerPassword: password,
      dockerEmail: email,
    } = order.flags;
    const type = 'kubernetes.io/dockerconfigjson';
    if (fromFile.length > 0) {
      const sources = fromFile.map((source) => (source.includes('=') ? source : `${DOCKER_KEY}=${source}`));
      return secretOf(order, type, readEntries(order.session, { fromFile: sources }, WORDING));
    }
    if (!username || !password || !dockerServer) {
      throw new KubectlError(
        'either --from-file or the combination of --docker-username, --docker-password and --docker-server is required',
      );
    }
    const login = {
      username,
      password,
      ...(email && { email }),
      auth: toBase64(`${username}:${password}`),
    };
    return secretOf(order, type, [
      [DOCKER_KEY, Buffer.from(toGoJson({ auths: { [dockerServer]: login } }, 0, Object.entries))],
    ]);
  },
});

export const secret = defineGroup({
  name: 'secret',
  summary: 'Make a Secret of one of three kinds',
  subcommands: [dockerRegistry, generic, tls],
});
