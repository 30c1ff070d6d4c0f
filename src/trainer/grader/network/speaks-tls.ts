import * as z from 'zod';
import { fetchUrl } from '../../../kube/network/fetch.ts';
import { TLS_VERSIONS } from '../../../kube/network/network.ts';
import { listed } from '../../wording.ts';
import { defineProbe, oneOrMore } from '../probe.ts';
import { FAILURE_TEXTS } from './connections.ts';
import { parties } from './parties.ts';
import { firstProblem, tryFromEach } from './trials.ts';

export const speaksTls = defineProbe({
  name: 'speaksTls',
  summary: 'The running server accepts just these versions of TLS, whichever endpoint is chosen.',
  schema: z.strictObject({ from: parties, url: z.url(), versions: oneOrMore(z.enum(TLS_VERSIONS)) }),
  wanted: ({ url, versions }) => `${url} accepting ${listed(versions)}, and no other version`,
  observe: ({ from, url, versions }, scene) =>
    tryFromEach(from, scene, (journey) =>
      firstProblem(TLS_VERSIONS, (version) => {
        const { failure } = fetchUrl(journey, { url: new URL(url), tlsVersions: [version], unobserved: true });
        if (failure && failure !== 'version') return `${url} ${FAILURE_TEXTS[failure]}`;
        if (versions.includes(version) === !failure) return undefined;
        return `the running server ${failure ? 'refuses' : 'accepts'} ${version}`;
      }),
    ),
});
