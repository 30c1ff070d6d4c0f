import type { Downloader } from '../../shell/downloads.ts';

export interface DownloadOptions {
  downloadExamples?: boolean;
}

/** A script cannot be asked, so its flag is the consent, whatever was answered at the prompt. */
export async function scriptDownloader({ downloadExamples }: DownloadOptions): Promise<Downloader | undefined> {
  if (!downloadExamples) return undefined;
  const [{ cachedExample }, { dataFolder }] = await Promise.all([
    import('./example-library.ts'),
    import('../open-trainer.ts'),
  ]);
  return ({ address }) => cachedExample(address, dataFolder());
}
