import { openSandbox } from './world.ts';

/** A sandbox with the Service `web` before two Pods that answer with their names, and a Pod `client` full of tools. */
export async function webAndClient() {
  const { world, run } = await openSandbox();
  const out = async (command: string) => {
    const { stdout, stderr } = await run(command);
    return (stdout + stderr).replace(/command terminated with exit code \d+/, '').trimEnd();
  };
  await run(`k create deploy web --image=traefik/whoami --replicas=2; k expose deploy web --port=80
    k run client --image=nicolaka/netshoot --overrides='{"spec":{"nodeName":"worker-1"}}' -- sleep 1d`);
  return {
    world,
    run,
    out,
    inside: (command: string) => out(`k exec client -- ${command}`),
    address: await out('k get svc web -o jsonpath={.spec.clusterIP}'),
    editCorefile: (script: string) => run(`k -n kube-system get cm coredns -o yaml | sed '${script}' | k replace -f -`),
  };
}
