import { resolve } from 'node:path';
import envPaths from 'env-paths';
import { createTrainer } from '../trainer/create-trainer.ts';
import type { History } from '../trainer/history/history.ts';
import { openHistory } from '../trainer/history/open-history.ts';
import type { Trainer } from '../trainer/trainer.ts';
import { type BankOptions, openBank } from './installation.ts';
import { platform } from './platform.ts';

export function openStoredHistory(): History {
  const folder = process.env.CKA_TRAINER_HOME || envPaths('cka-trainer', { suffix: '' }).data;
  return openHistory(resolve(folder), platform);
}

export async function openTrainer(options: BankOptions): Promise<Trainer> {
  return createTrainer({
    bank: await openBank(options),
    history: openStoredHistory(),
    platform,
  });
}
