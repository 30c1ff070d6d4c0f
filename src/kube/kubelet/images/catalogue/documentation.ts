import type { Base, Image, ServedPort } from '../image.ts';

function server(names: string[], base: Base, program: string, ...ports: ServedPort[]): Image {
  return { names, base, command: [program], memoryMi: 8, server: { program, ports } };
}

const HOSTNAME = { port: 9376, answer: '{hostname}' };
const NODE_TOOLS = ['curl', 'wget', 'ps'];

/** The images that were made for the examples of the Kubernetes documentation. */
export const DOCUMENTATION_IMAGES: Image[] = [
  {
    ...server(['serve_hostname', 'google_containers/serve_hostname'], 'busybox', 'serve_hostname', HOSTNAME),
    entrypoint: ['/serve_hostname'],
    command: [],
  },
  server(['serve-hostname', 'e2e-test-images/serve-hostname'], 'busybox', 'serve_hostname', HOSTNAME),
  { names: ['liveness', 'google_containers/liveness'], base: 'scratch', command: ['/server'], memoryMi: 2 },
  server(['goproxy'], 'scratch', 'goproxy', { port: 8080 }),
  server(['test-webserver', 'e2e-test-images/test-webserver'], 'scratch', 'test-webserver', {
    port: 80,
    answer: '<pre>\n</pre>\n',
  }),
  server(['google-samples/hello-go-gke'], 'alpine', 'hello', { port: 80, answer: '{"message":"Hello"}\n' }),
  {
    ...server(['google-samples/node-hello'], 'debian', 'node-hello', { port: 8080, answer: 'Hello Kubernetes!' }),
    tools: NODE_TOOLS,
  },
  {
    ...server(['google-samples/kubernetes-bootcamp', 'jocatalin/kubernetes-bootcamp'], 'debian', 'bootcamp', {
      port: 8080,
      answer: 'Hello Kubernetes bootcamp! | Running on: {hostname} | v={tag}\n',
    }),
    tools: NODE_TOOLS,
  },
  {
    ...server(
      ['google-samples/gb-frontend', 'google_samples/gb-frontend', 'google-samples/containers/gke/gb-frontend'],
      'debian',
      'apache2-foreground',
      { port: 80, answer: '<title>Guestbook</title>\n' },
    ),
    tools: ['curl', 'php'],
  },
  {
    ...server(
      [
        'google_samples/gb-redis-follower',
        'google_samples/gb-redisslave',
        'google-samples/containers/gke/gb-redis-follower',
      ],
      'debian',
      'redis-server',
      { port: 6379 },
    ),
    tools: ['redis-cli'],
  },
  {
    ...server(
      ['google-samples/cassandra', 'cassandra'],
      'ubuntu',
      'cassandra',
      { port: 9042 },
      { port: 7000 },
      { port: 7199 },
    ),
    tools: ['nodetool', 'cqlsh'],
    memoryMi: 400,
  },
  {
    ...server(['kubernetes-zookeeper'], 'ubuntu', 'start-zookeeper', { port: 2181 }, { port: 2888 }, { port: 3888 }),
    tools: ['zkCli.sh', 'zookeeper-ready', 'nc'],
  },
  {
    names: ['google-samples/xtrabackup'],
    base: 'debian',
    command: ['bash'],
    tools: ['xtrabackup', 'xbstream', 'ncat', 'mysql'],
  },
  server(['fluentd_elasticsearch/fluentd', 'fluentd-elasticsearch', 'fluentd-gcp'], 'debian', 'fluentd'),
  server(['fluentd', 'fluent/fluentd'], 'debian', 'fluentd', { port: 24_224 }),
];
