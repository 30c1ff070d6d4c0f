// The sandbox fails a test at any fault of the trainer. CKA_TRAINER_SLIPS=100 makes a long search of these.
import { expect, test } from 'vitest';
import { Random } from '../../src/base/random.ts';
import { controllerOf } from '../../src/kube/api/objects.ts';
import { mangle, mistype } from '../support/clumsy.ts';
import { openSandbox } from '../support/world.ts';

const SLIPS = Number(process.env.CKA_TRAINER_SLIPS ?? 3);

const COMMANDS = `kubectl create deployment web --image=nginx --replicas=2 --port=80
kubectl expose deployment web --port=80 --type=NodePort
kubectl run tool --image=busybox --env=A=b --labels=app=tool -- sleep 999
kubectl get pods -l app=web -o jsonpath='{.items[*].metadata.name}' --sort-by=.metadata.name
kubectl set resources deployment/web --limits=cpu=1,memory=64Mi
kubectl patch deployment web --type=json -p '[{"op":"replace","path":"/spec/replicas","value":3}]'
kubectl rollout undo deployment/web --to-revision=1
kubectl taint node worker-1 pool=db:NoExecute
kubectl drain worker-2 --ignore-daemonsets --force --timeout=5s
kubectl create ingress web --rule=shop.example/cart=web:80
kubectl create role reader --verb=get,list --resource=pods
kubectl auth can-i list pods --as=jane
kubectl exec tool -- nslookup web
kubectl config set-context --current --namespace=default
helm create chart
helm upgrade --install shop ./chart --set replicaCount=2
sudo kubeadm token create --ttl=1h
sudo etcdctl snapshot save /tmp/backup.db --cacert=/etc/kubernetes/pki/etcd/ca.crt
sudo crictl ps --name=etcd -o json
sudo journalctl -u kubelet -n 5 --since=-1h
sudo systemctl status kubelet
apt-cache madison kubeadm
openssl x509 -in /etc/kubernetes/pki/ca.crt -noout -subject
grep -n -A1 root /etc/passwd | cut -d: -f1 | sort -k1 | head -n 2`.split('\n');

const GENERATORS = [
  'create deployment a --image=nginx --port=80',
  'create cronjob a --image=busybox --schedule=@hourly',
  'create service nodeport a --tcp=80:80',
  'create ingress a --rule=a/b=a:80',
  'create role a --verb=get --resource=pods',
  'run a --image=nginx --env=A=b',
];

test('mistyped commands meet no fault, and leave a cluster that is whole', async () => {
  const random = new Random('commands');
  const { world, run } = await openSandbox();
  for (const command of COMMANDS) {
    await run(command);
    for (let slip = 0; slip < SLIPS; slip++) await run(mistype(command, random));
  }
  const { view } = world;
  const owners = new Set(view.list('replicasets.apps').map(({ metadata }) => metadata.uid));
  const owned = view.list('pods').filter((pod) => controllerOf(pod)?.kind === 'ReplicaSet');
  expect(owned.length).toBeGreaterThan(0);
  expect(owned.filter((pod) => !owners.has(controllerOf(pod)?.uid))).toEqual([]);
  expect(owned.filter(({ spec, status }) => status.phase === 'Running' && !spec.nodeName)).toEqual([]);
});

test('mangled manifests meet no fault, and change no prototype', async () => {
  const random = new Random('manifests');
  const { world, run } = await openSandbox();
  const inherited = Object.getOwnPropertyNames(Object.prototype);
  for (const generator of GENERATORS) {
    const manifest = JSON.parse((await run(`kubectl ${generator} --dry-run=client -o json`)).stdout);
    for (let slip = 0; slip < 2 * SLIPS; slip++) {
      world.machines.get('controlplane')?.files.write('/tmp/a.json', mangle(manifest, random));
      await run(`for verb in apply 'get -o wide' describe 'set env --local A=c' 'set image --local a=b' delete; do
        kubectl $verb -f /tmp/a.json
      done`);
    }
  }
  expect(Object.getOwnPropertyNames(Object.prototype)).toEqual(inherited);
});

test('a diff against a container without a name is an error of the manifest', async () => {
  const { run } = await openSandbox();
  const { stderr, status } = await run(`kubectl create deployment a --image=nginx
    kubectl create deployment a --image=nginx --dry-run=client -o yaml | sed '/name: nginx/d' | kubectl diff -f -`);
  expect(stderr).toContain('does not contain declared merge key: name');
  expect(status).toBe(2);
});
