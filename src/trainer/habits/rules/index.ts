import type { Habit } from '../habit.ts';
import { deleteAndRecreate } from './delete-and-recreate.ts';
import { editorForOneValue } from './editor-for-one-value.ts';
import { exportAndApply } from './export-and-apply.ts';
import { guessingFields, guessingFlags } from './guessing.ts';
import { handWrittenYaml } from './hand-written-yaml.ts';
import { nestedPatch } from './nested-patch.ts';
import { oneAtATime } from './one-at-a-time.ts';
import { overBudget } from './over-budget.ts';
import { polling } from './polling.ts';
import { readingEverything } from './reading-everything.ts';
import { kubectlInFull, longKindNames, repeatedNamespace, repeatedSudo, sshForEachCommand } from './typing.ts';
import { unverifiedChange } from './unverified-change.ts';
import { waitingOnDelete } from './waiting-on-delete.ts';
import { wrongHost } from './wrong-host.ts';
import { wrongNamespace } from './wrong-namespace.ts';

export const HABITS: readonly Habit[] = [
  deleteAndRecreate,
  editorForOneValue,
  exportAndApply,
  guessingFields,
  guessingFlags,
  handWrittenYaml,
  kubectlInFull,
  longKindNames,
  nestedPatch,
  oneAtATime,
  overBudget,
  polling,
  readingEverything,
  repeatedNamespace,
  repeatedSudo,
  sshForEachCommand,
  unverifiedChange,
  waitingOnDelete,
  wrongHost,
  wrongNamespace,
];
