import { posix } from 'node:path';
import { compareQuantities, parseQuantity } from '../../../base/quantity.ts';

/** The keys from the top of an object down to a value, without list indexes. */
export type KeyPath = readonly string[];

/** Container port numbers by name. */
export type NamedPorts = ReadonlyMap<string, number>;

const QUANTITY_HOLDERS = /^(requests|limits|hard|used|capacity|allocatable|overhead|default|defaultRequest|min|max)$/;
const QUANTITY_KEYS = /^(sizeLimit|averageValue|divisor)$/;
const FOLDER_KEYS = /(^|\.)(mountPath|subPath|workingDir|(hostPath|local|nfs)\.path)$/;
/** Maps whose keys are the user's own, so that a key's name says nothing of its value. */
const FREE_MAPS = /^(data|labels|annotations|matchLabels|selector|nodeSelector|parameters)$/;

/** `nginx` is `docker.io/library/nginx:latest`. */
export function canonicalImage(image: string): string {
  const short = image.replace(/^(index\.|registry-1\.)?docker\.io\//, '').replace(/^library\//, '');
  return /[:@][^/]*$/.test(short) ? short : `${short}:latest`;
}

function canonicalFolder(path: string): string {
  return posix.normalize(`${path}/`);
}

/** The kubelet supplies the first slash of a probe's path. */
function rooted(path: string): string {
  return path.startsWith('/') ? path : `/${path}`;
}

/** Whether two scalars say the same at this place in an object. */
export function sameMeaning(wanted: string, found: string, path: KeyPath, ports: NamedPorts): boolean {
  if (wanted === found) return true;
  const [holder = '', key = ''] = ['', '', ...path].slice(-2);
  if (FREE_MAPS.test(holder)) return false;
  if (QUANTITY_HOLDERS.test(holder) || QUANTITY_KEYS.test(key)) {
    return Boolean(parseQuantity(wanted) && parseQuantity(found)) && compareQuantities(wanted, found) === 0;
  }
  if (key === 'image') return canonicalImage(wanted) === canonicalImage(found);
  if (FOLDER_KEYS.test(`${holder}.${key}`)) return canonicalFolder(wanted) === canonicalFolder(found);
  if (holder === 'httpGet' && key === 'path') return rooted(wanted) === rooted(found);
  if (key === 'port' || key === 'targetPort') {
    return String(ports.get(wanted) ?? wanted) === String(ports.get(found) ?? found);
  }
  return false;
}

/** The API server drops false, empty text and empty collections, so these say no more than an absent field. */
export function isEmpty(value: unknown): boolean {
  if (value === undefined || value === null || value === false || value === '') return true;
  return typeof value === 'object' && Object.keys(value).length === 0;
}
