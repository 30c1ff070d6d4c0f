export interface ImageReference {
  registry: string;
  /** Without `library/`. */
  repository: string;
  tag: string;
  /** With all defaults spelled out: `docker.io/library/nginx:latest`. */
  full: string;
}

const REFERENCE = /^(?<name>[^@]+?)(?::(?<tag>\w[\w.-]{0,127}))?(?:@(?<digest>[a-z0-9]+:[0-9a-f]{32,}))?$/;
const PATH_PART = /^[a-z0-9]+(?:(?:[._]|__|-+)[a-z0-9]+)*$/;
const HOST = /^[a-zA-Z0-9.-]+(?::\d+)?$/;

/** The parts of an image's name, or what is wrong with it. */
export function parseReference(text: string): ImageReference | { problem: string } {
  const { name = '', tag, digest } = REFERENCE.exec(text)?.groups ?? {};
  const parts = name.split('/');
  const hasHost = parts.length > 1 && /[.:]|^localhost$/.test(parts[0] ?? '');
  const registry = (hasHost ? parts.shift() : undefined) ?? 'docker.io';
  const path = registry === 'docker.io' && parts.length === 1 ? `library/${parts[0]}` : parts.join('/');
  if (!HOST.test(registry) || !parts.every((part) => PATH_PART.test(part.toLowerCase()))) {
    return { problem: 'invalid reference format' };
  }
  if (path !== path.toLowerCase()) {
    return { problem: `invalid reference format: repository name (${path}) must be lowercase` };
  }
  const version = digest ? `@${digest}` : `:${tag ?? 'latest'}`;
  return {
    registry,
    repository: path.replace(/^(docker\/)?library\//, ''),
    tag: tag ?? 'latest',
    full: `${registry}/${path}${version}`,
  };
}

/** As the container runtime knows it. */
export function fullName(image: string): string {
  const reference = parseReference(image);
  return 'full' in reference ? reference.full : image;
}
