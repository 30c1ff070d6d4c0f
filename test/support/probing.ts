import { sandboxQuestion } from '../../src/trainer/attempt/free-shells.ts';
import type { Question } from '../../src/trainer/bank/question.ts';
import { conditionSchema } from '../../src/trainer/grader/checks.ts';
import { answerOn } from '../../src/trainer/stage/answer.ts';
import { openStage } from '../../src/trainer/stage/stage.ts';
import { START_TIME } from './world.ts';

/** A world after a set-up. `run` types as the learner, and `probe` puts a probe, written as in a question, to it. */
export async function probing(setup: string, fields: Partial<Question> = {}) {
  const checks: Question['checks'] = [];
  const stage = await openStage({ ...sandboxQuestion(), addons: [], setups: [setup], checks, ...fields }, START_TIME);
  if (stage.setupFault) throw new Error(stage.setupFault);

  function probe(condition: unknown) {
    checks[0] = { title: 'The probe', points: 1, condition: conditionSchema.parse(condition) };
    const result = stage.grade();
    if (result.fault) throw new Error(result.fault);
    return result.checks[0];
  }

  return {
    run: async (script: string) => (await answerOn(stage, script)).output,
    probe,
    holds: (condition: unknown) => probe(condition).passed,
  };
}
