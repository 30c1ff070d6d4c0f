// The example manifests of the Kubernetes documentation: the only addresses that the trainer ever downloads.

const EXAMPLE_PREFIXES = ['https://k8s.io/examples/', 'https://kubernetes.io/examples/'];
/** The website's repository, to which they redirect. */
const REPOSITORY_PREFIX = 'https://raw.githubusercontent.com/kubernetes/website/main/content/en/examples/';
/** No query, and no escapes that a server could read as another path. */
const PLAIN_PATH = /^[\w.-]+(\/[\w.-]+)*$/;

function prefixAmong(prefixes: readonly string[], { href }: URL): string | undefined {
  return prefixes.find((prefix) => href.startsWith(prefix) && PLAIN_PATH.test(href.slice(prefix.length)));
}

/** Undefined for an address that is not an example's. */
export function examplePrefixOf(url: URL): string | undefined {
  return prefixAmong(EXAMPLE_PREFIXES, url);
}

export function isExampleRedirect(url: URL): boolean {
  return prefixAmong([...EXAMPLE_PREFIXES, REPOSITORY_PREFIX], url) !== undefined;
}
