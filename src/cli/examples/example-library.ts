import { createHash } from 'node:crypto';
import { join } from 'node:path';
import * as z from 'zod/mini';
import type { Download, DownloadRequest } from '../../shell/terminal.ts';
import { RequestError } from '../../trainer/errors.ts';
import { bestEffort, DurableFile } from '../../trainer/history/durable-file.ts';
import type { Setting, Settings } from '../../trainer/history/settings.ts';
import { downloadSchema } from '../../trainer/history/validate-record.ts';
import { type Connection, fetchExample, INTERNET } from './fetch-example.ts';

const CONSENTS = ['allow', 'deny', 'ask'] as const;

export type Consent = (typeof CONSENTS)[number];

export const CONSENT_SETTING: Setting<Consent> = { name: 'downloads', schema: z.enum(CONSENTS), initial: 'ask' };

const DENIED: Download = { outcome: 'refused', reason: 'you said no; `cka-trainer downloads allow` changes that' };

function readCached(file: DurableFile<Download>): Download | null {
  try {
    return file.read();
  } catch {
    // A damaged copy is downloaded again.
    return null;
  }
}

/** Downloads each example once, into `examples` in the data folder. */
export async function cachedExample(address: string, home: string, connection = INTERNET): Promise<Download> {
  const name = `${createHash('sha256').update(address).digest('hex')}.json`;
  const file = new DurableFile<Download>(join(home, 'examples', name), (json) => downloadSchema.parse(json));
  const cached = readCached(file);
  if (cached) return cached;
  const download = await fetchExample(address, connection);
  if (download.outcome === 'answered' && download.status === 200) bestEffort(() => file.write(download));
  return download;
}

/** For a learner at the prompt, who is asked once. */
export function consentedExamples(
  settings: Settings,
  home: string,
  connection?: Connection,
): (request: DownloadRequest) => Promise<Download> {
  function keep(consent: Consent): Consent {
    try {
      settings.write(CONSENT_SETTING, consent);
    } catch (error) {
      // The answer holds this once, and the home screen says what is wrong with the settings.
      if (!(error instanceof RequestError)) throw error;
    }
    return consent;
  }

  return async ({ address, consent: answer }) => {
    const consent = answer === undefined ? settings.read(CONSENT_SETTING) : keep(answer ? 'allow' : 'deny');
    if (consent === 'ask') return { outcome: 'undecided' };
    return consent === 'allow' ? cachedExample(address, home, connection) : DENIED;
  };
}
