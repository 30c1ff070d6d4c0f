import { distance } from 'fastest-levenshtein';
import type { Image } from './image.ts';

const PUBLIC_REGISTRIES = `docker.io docker.com k8s.io gcr.io pkg.dev quay.io ghcr.io ecr.aws amazonaws.com microsoft.com
  azurecr.io gitlab.com redhat.com elastic.co nvcr.io cgr.dev suse.com opensuse.org oracle.com fedoraproject.org lscr.io
  fluentbit.io istio.io l5d.io kyverno.io jetstack.io external-secrets.io upbound.io crossplane.io aliyuncs.com
  daocloud.io icr.io rancher.com nginx.com codeberg.org`;

/** The words of which the tags of official images are made. */
const TAG_WORDS = `latest stable mainline alpine slim perl otel musl glibc uclibc unstable edge rolling devel lts current
  testing sid oldstable oldoldstable experimental backports rc beta alpha m b a bit oracle oraclelinux debian ubi innovation
  apache fpm cli zts onbuild minimal management centos stream jre jdk wheezy jessie stretch buster bullseye bookworm trixie
  forky precise trusty xenial bionic focal jammy kinetic lunar mantic noble oracular plucky questing resolute argon boron
  carbon dubnium erbium fermium gallium hydrogen iron jod krypton ubuntu`;

/** Real images whose names are one slip away from another's. */
const LOOK_ALIKES = 'redmine nats mono mongo node http nginx-plus postgis rust ruby bash dash perl httpbin';

const SAYS_IT_IS_WRONG =
  /non-?exist|not-?exist|nt-?exist|no-?such|not-?found|not-?a-?(real|tag)|(^|[^a-z])(invalid|missing|broken|bogus|wrong|fake|typo|nope|bad)/;

function hasWord(words: string, word: string): boolean {
  return words.split(/\s+/).includes(word);
}

function isSlipOf(text: string, known: string): boolean {
  if (text === known) return false;
  const sorted = (word: string): string => [...word].sort().join('');
  const edits = distance(text, known);
  return edits === 1 || (edits === 2 && (known.length >= 7 || sorted(text) === sorted(known)));
}

export function isPublicRegistry(host: string): boolean {
  return PUBLIC_REGISTRIES.split(/\s+/).some((domain) => host === domain || host.endsWith(`.${domain}`));
}

export function saysItIsWrong(text: string): boolean {
  return SAYS_IT_IS_WRONG.test(text);
}

/** The known name of which an unknown one is a misspelling. */
export function intendedName(repository: string, knownNames: readonly string[]): string | undefined {
  if (repository.length < 4 || hasWord(LOOK_ALIKES, repository)) return undefined;
  const withoutDigits = repository.replace(/\d+$/, '');
  return knownNames.find((known) => known === withoutDigits || (known.length > 4 && isSlipOf(repository, known)));
}

export function isPlausibleTag(tag: string, { newest, tags }: Image): boolean {
  if (tags) return tags.test(tag);
  if (saysItIsWrong(tag) || isSlipOf(tag, 'latest')) return false;
  const [major = 0, minor = 0, patch = 0] = /^v?(\d+(\.\d+)*)/.exec(tag)?.[1]?.split('.').map(Number) ?? [];
  if (!newest) return !/^9{2,}$/.test(String(major)) && !/^9{2,}$/.test(String(minor));
  const words = tag.match(/[a-z]+/gi) ?? [];
  if (!words.every((word) => hasWord(TAG_WORDS, word.toLowerCase()))) return false;
  const isDate = /^20\d{6}$/.test(String(major));
  const [newestMajor, newestMinor] = newest;
  return isDate || (major <= newestMajor && minor <= newestMinor && patch < 99);
}
