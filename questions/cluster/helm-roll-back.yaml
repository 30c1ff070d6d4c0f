title: Roll a release back to what worked
topic: helm
difficulty: 2
minutes: 5
params:
  namespace: [news, docs]
task: |
  The latest changes to the Helm release `site` in namespace `__namespace__` left it with Pods that do not start.

  Using Helm, bring it back to the most recent revision whose Pods could run.
setup: |
  helm repo add example https://charts.example.com
  helm install site example/webapp --version 1.2.0 -n __namespace__ --create-namespace
  helm upgrade site example/webapp --version 1.3.1 -n __namespace__ --set replicaCount=2
  helm upgrade site example/webapp --version 1.3.1 -n __namespace__ --set replicaCount=2,image.repository=ngnix
  helm upgrade site example/webapp --version 2.0.0 -n __namespace__ --set replicaCount=3,image.repository=ngnix
checks:
  - title: The release is as in the last good revision
    points: 3
    release: {name: site, namespace: __namespace__, version: 1.3.1, values: {replicaCount: 2, image: {repository: nginx}}}
  - title: Its Pods run
    points: 1
    all:
      - rolledOut: {of: deployment/site-webapp, namespace: __namespace__}
      - running: {of: deployment/site-webapp, namespace: __namespace__}
hints:
  - Helm calls a revision deployed once the objects are stored, whether or not the Pods start.
  - "`helm history` lists the revisions, and `helm get values --revision N` shows what each was given."
  - "`helm rollback site N -n __namespace__`"
solution: |
  helm history site -n __namespace__
  helm get values site -n __namespace__ --revision 3
  helm rollback site 2 -n __namespace__
explanation: |
  The misspelt image came with revision 3, so a plain `helm rollback`, which goes back by one, is not enough. A rollback is recorded as a new revision.

  `kubectl rollout undo --to-revision` could start the Pods too, but Helm would not know, and its next upgrade would bring the fault back.

  Read: https://helm.sh/docs/helm/helm_rollback/
walkthrough:
  - look: helm -n __namespace__ history site
    tells: 3 ... superseded
    note: Helm counts every revision as a success, since it did not wait for the Pods.
  - look: helm -n __namespace__ get values site --revision 3
    tells: "repository: ngnix"
    note: The revision before the current one has the misspelt image too.
  - look: helm -n __namespace__ get values site --revision 2
    tells: "replicaCount: 2"
    note: This one does not.
  - fix: helm -n __namespace__ rollback site 2
    note: Without a number, it would go back only to revision 3.
  - verify: k -n __namespace__ get deploy
    tells: 2/2
    note: The Pods run.
right:
  - helm upgrade site example/webapp --version 1.3.1 -n __namespace__ --set replicaCount=2
wrong:
  - fails: [The release is as in the last good revision, Its Pods run]
    script: helm rollback site -n __namespace__
  - fails: The release is as in the last good revision
    script: helm rollback site 1 -n __namespace__
