import { openSandbox } from '../../../support/world.ts';

/** Services with port 80 whose Pods answer with the Service's name. */
export function backends(names: string, namespace = 'default') {
  return `for app in ${names}; do
    k -n ${namespace} create deploy $app --image=hashicorp/http-echo:1.0 -- /http-echo -text=$app
    k -n ${namespace} expose deploy $app --port=80 --target-port=5678
  done`;
}

/** A Secret, and its certificate in NAME.crt. */
export function certificate(name: string, host: string, namespace = 'default') {
  return `openssl req -x509 -nodes -newkey rsa:2048 -keyout ${name}.key -out ${name}.crt -subj /CN=${name} -addext 'subjectAltName=DNS:${host}'
    k -n ${namespace} create secret tls ${name} --cert=${name}.crt --key=${name}.key`;
}

export function manifest(kind: string, name: string, spec: string, namespace = 'default') {
  const version = kind === 'ReferenceGrant' ? 'v1beta1' : 'v1';
  const group =
    kind.startsWith('Ingress') || kind === 'NetworkPolicy' ? 'networking.k8s.io' : 'gateway.networking.k8s.io';
  return `k -n ${namespace} apply -f - <<'END'\n{apiVersion: ${group}/${version}, kind: ${kind}, metadata: {name: ${name}}, spec: ${spec}}\nEND`;
}

/** `ask` gives the name of the backend that answered, or else the status. */
export async function routing(addon: string, address: string, ...setups: string[]) {
  const { run } = await openSandbox({ addons: [addon] });
  async function must(...scripts: string[]) {
    const { stdout, stderr, status } = await run(scripts.join('\n'));
    if (status !== 0) throw new Error(stderr);
    return stdout;
  }
  async function ask(target: string, flags = '') {
    const { host, pathname, search } = new URL(`http://${target}`);
    const { stdout } = await run(
      `curl -s -w '%{http_code}' ${flags} -H 'Host: ${host}' '${address}${pathname}${search}'`,
    );
    return stdout.endsWith('200') ? stdout.slice(0, -3).trim() : stdout.slice(-3);
  }
  await must(...setups);
  return { run, must, ask };
}
