import { resolve } from 'node:path';
import envPaths from 'env-paths';
import { createTrainer } from '../trainer/create-trainer.ts';
import type { History } from '../trainer/history/history.ts';
import { openHistory } from '../trainer/history/open-history.ts';
import type { Trainer } from '../trainer/trainer.ts';
import { consentedExamples } from './examples/example-library.ts';
import { type BankOptions, openBank } from './installation.ts';
import { platform } from './platform.ts';

export function dataFolder(): string {
  return resolve(process.env.CKA_TRAINER_HOME || envPaths('cka-trainer', { suffix: '' }).data);
}

export function openStoredHistory(): History {
  return openHistory(dataFolder(), platform);
}

export async function openTrainer(options: BankOptions): Promise<Trainer> {
  const history = openStoredHistory();
  const download = consentedExamples(history.settings, dataFolder());
  return createTrainer({ bank: await openBank(options), history, platform: { ...platform, download } });
}
