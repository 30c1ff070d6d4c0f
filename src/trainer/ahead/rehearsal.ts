// Code is several times slower the first time that it runs. A world that is thrown away takes that cost, while the
// learner is still choosing, off the first real one.
import { createWorld } from '../../world/world.ts';
import type { Bank } from '../bank/bank.ts';
import { questionAt } from '../bank/question.ts';
import { typeScript } from '../stage/typed-script.ts';

/** What set-ups and learners type most. */
const COMMANDS = [
  'kubectl create namespace stage',
  'kubectl create deployment web --image=nginx --replicas=2 --dry-run=client -o yaml > web.yaml',
  'kubectl -n stage apply -f web.yaml',
  'kubectl -n stage expose deployment web --port=80',
  'kubectl -n stage set image deployment/web nginx=nginx:1.27',
  'kubectl -n stage rollout status deployment/web',
  'kubectl label node worker-1 pool=web',
  'kubectl get pods -A -o wide | grep web',
  'kubectl -n stage describe pods',
];

/** `mayGoOn` is asked before each step, and is the moment for keys to come in. */
export async function rehearse(bank: Bank, startTime: number, mayGoOn: () => Promise<boolean>): Promise<void> {
  const [anyQuestion] = bank.questions;
  if (!(await mayGoOn())) return;
  if (anyQuestion) questionAt(bank, anyQuestion.id, 0);
  if (!(await mayGoOn())) return;
  const world = await createWorld({ seed: 0, startTime, addons: [] });
  for (const command of COMMANDS) {
    if (!(await mayGoOn())) return;
    const { failure } = await typeScript(world, command, {});
    if (failure) throw new Error(`the rehearsal failed at \`${command}\`: ${failure.output}`);
  }
}
