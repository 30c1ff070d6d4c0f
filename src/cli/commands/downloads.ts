import { CONSENT_SETTING, type Consent } from '../examples/example-library.ts';
import { openStoredHistory } from '../open-trainer.ts';
import { print } from '../output.ts';

const MEANINGS: Record<Consent, string> = {
  allow: 'the trainer downloads an example of the Kubernetes documentation when you type its address',
  deny: 'the trainer downloads nothing',
  ask: 'the trainer asks when you next type the address of an example of the Kubernetes documentation',
};

export function runDownloads(choice: Consent | undefined): void {
  const { settings } = openStoredHistory();
  if (choice) settings.write(CONSENT_SETTING, choice);
  const consent = settings.read(CONSENT_SETTING);
  print(`${consent}: ${MEANINGS[consent]}.\n`);
}
