import { type Directive, NginxConfigError } from './config.ts';

const MAIN = /^(user|worker_\w+|error_log|pid|events|http|stream|mail|daemon|env|load_module|pcre_jit)$/;
/** Whole families of directives, which are taken on trust. */
const FAMILIES = `auth charset client dav fastcgi geoip grpc gzip http2 http3 js keepalive limit lingering log memcached open
  otel proxy quic real_ip resolver scgi ssi ssl sub tcp types uwsgi variables`;
const OTHERS = `absolute_redirect access_log add_header add_trailer aio alias allow autoindex break chunked_transfer_encoding
  default_type deny directio disable_symlinks empty_gif error_log error_page etag expires geo gunzip hash if
  if_modified_since ignore_invalid_headers index internal ip_hash large_client_header_buffers least_conn listen location map
  map_hash_bucket_size merge_slashes mirror output_buffers port_in_redirect random reset_timedout_connection return rewrite
  root satisfy send_timeout sendfile server server_name server_name_in_redirect server_names_hash_bucket_size server_tokens
  set set_real_ip_from split_clients stub_status try_files underscores_in_headers upstream valid_referers zone`;
/** Their lines are data, not directives. */
const TABLES = ['types', 'map', 'geo', 'split_clients'];

function isKnown(name: string): boolean {
  const isInFamily = (family: string): boolean => name === family || name.startsWith(`${family}_`);
  return OTHERS.split(/\s+/).includes(name) || FAMILIES.split(/\s+/).some(isInFamily);
}

function refuse({ name, place }: Directive): never {
  const isReal = isKnown(name) || MAIN.test(name);
  throw new NginxConfigError(
    `${isReal ? `"${name}" directive is not allowed here` : `unknown directive "${name}"`} in ${place}`,
  );
}

function checkWithin({ name, block = [] }: Directive): void {
  if (TABLES.includes(name)) return;
  for (const directive of block) {
    const needsServer = name === 'http' && ['listen', 'location', 'return', 'server_name'].includes(directive.name);
    if (needsServer || !isKnown(directive.name)) refuse(directive);
    checkWithin(directive);
  }
}

/** Throws at a directive that nginx does not have, or not in that place. */
export function checkDirectives(config: readonly Directive[]): void {
  for (const directive of config) {
    if (!MAIN.test(directive.name)) refuse(directive);
    if (directive.name === 'http') checkWithin(directive);
  }
}
