import { messageOf } from '../../base/text.ts';
import { createScriptTerminal } from '../../shell/script-terminal.ts';
import { coveringSeeds } from '../bank/variants.ts';
import { openStage, type Stage } from '../stage/stage.ts';
import { mixedSeeds, type Proof, START_TIME, UNRUNNABLE } from '../stage/verify.ts';
import { type Reflex, reflexAt } from './reflex.ts';
import type { Prompt } from './reflexes.data.ts';

export interface ReflexProofRequest {
  prompt: Prompt;
  /** Without this only its first variant is tried, since each needs a world of its own. */
  isThorough: boolean;
  /** How many seeds to try beyond those that cover every value. */
  mixes: number;
}

/** As in a round, it is judged as soon as the command ends. */
async function tryCommand(stage: Stage, reflex: Reflex, text: string, isRight: boolean): Promise<string[]> {
  const output = { stdout: '', stderr: '' };
  const terminal = createScriptTerminal(text, (part, stream) => {
    output[stream] += part;
  });
  await stage.world.openShell({ terminal, host: reflex.question.host }).interact();
  const obstacle = UNRUNNABLE.exec(output.stderr)?.[0];
  if (obstacle !== undefined) return [`\`${text}\` cannot be judged: ${obstacle}`];
  const lack = reflex.lack(stage.scene(), { text, stdout: output.stdout });
  if (lack === undefined) return isRight ? [] : [`\`${text}\` meets it`];
  return isRight ? [`\`${text}\` does not meet it: ${lack}\n${output.stderr}`.trimEnd()] : [];
}

async function proveVariant(reflex: Reflex, triesWrong: boolean, open: () => Promise<Stage>): Promise<string[]> {
  const { question, wrong } = reflex;
  const stage = await open();
  if (stage.setupFault) return [stage.setupFault];
  const isMetAlready = reflex.lack(stage.scene(), { text: question.solution, stdout: '' }) === undefined;
  return [
    ...(isMetAlready ? ['untouched, it is met'] : []),
    ...(await tryCommand(stage, reflex, question.solution, true)),
    ...(triesWrong && wrong ? await tryCommand(await open(), reflex, wrong, false) : []),
  ];
}

/** It is not met at the start, and is met by its solution. The near miss is tried once. */
export async function proveReflex({ prompt, isThorough, mixes }: ReflexProofRequest): Promise<Proof> {
  const proof: Proof = { id: prompt.id, runs: 0, problems: [], tried: [] };
  try {
    for (const seed of [...(isThorough ? coveringSeeds(prompt.source) : [0]), ...mixedSeeds(mixes)]) {
      const reflex = reflexAt(prompt, seed);
      const problems = await proveVariant(reflex, seed === 0, () => {
        proof.runs++;
        return openStage(reflex.question, START_TIME);
      });
      proof.problems.push(...problems.map((problem) => `seed ${seed}: ${problem}`));
    }
  } catch (error) {
    proof.problems.push(messageOf(error));
  }
  return proof;
}
