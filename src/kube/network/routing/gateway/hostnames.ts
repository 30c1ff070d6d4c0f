/** No pattern fits every host. Unlike that of an Ingress, a wildcard stands for one label or more. */
export function fitsHostname(pattern: string | undefined, host: string): boolean {
  if (pattern === undefined) return true;
  return pattern.startsWith('*.') ? host.endsWith(pattern.slice(1)) : host === pattern;
}

export function hostnamesOverlap(listener: string | undefined, route: readonly string[] = []): boolean {
  if (!listener || route.length === 0) return true;
  return route.some((name) => fitsHostname(listener, name) || fitsHostname(name, listener));
}

/** Higher for a more specific pattern: any exact name beats any wildcard, and a longer wildcard a shorter one. */
export function specificityOf(pattern = ''): number {
  return pattern === '' || pattern.startsWith('*') ? pattern.length : Number.MAX_SAFE_INTEGER;
}
