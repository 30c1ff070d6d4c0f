import { deepEqual } from '../../../base/json.ts';
import type { ControllerContext } from '../../api/controller.ts';
import { isApiError } from '../../api/errors.ts';
import type { Deployment, PodTemplateSpec, ReplicaSet } from '../../api/generated/types.ts';
import { controlledBy, type Draft, isBeingDeleted } from '../../api/objects.ts';
import { oldestFirst } from '../common/age.ts';
import { templateHash } from '../common/template-hash.ts';
import { headAnnotations, numberIn, REVISION, sizeAnnotations } from './annotations.ts';
import { allowedSize, sizeOf, totalSize } from './arithmetic.ts';

export const REPLICA_SETS = 'replicasets.apps';
const HASH_LABEL = 'pod-template-hash';

function withHash(template: PodTemplateSpec | undefined, hash: string): unknown {
  const labels = { ...template?.metadata?.labels, [HASH_LABEL]: hash };
  return { ...template, metadata: { ...template?.metadata, labels } };
}

/** A Deployment and its ReplicaSets during one reconciliation, kept up to date as they are changed. */
export class Rollout {
  readonly deployment: Deployment;
  /** Oldest first. */
  all: ReplicaSet[];
  /** Whether `ensureCurrent` had to make the ReplicaSet. */
  createdCurrent = false;
  /** How often the name for a new ReplicaSet has been found taken. */
  collisionCount: number;
  /** Why the server refused to make the ReplicaSet. */
  creationFailure: string | undefined;
  readonly #context: ControllerContext;
  #currentName: string | undefined;

  constructor(context: ControllerContext, deployment: Deployment, sets: readonly ReplicaSet[]) {
    this.#context = context;
    this.deployment = deployment;
    this.all = oldestFirst(sets);
    this.collisionCount = deployment.status.collisionCount ?? 0;
    const wanted = withHash(deployment.spec.template, '');
    this.#currentName = this.all.find(({ spec }) => deepEqual(withHash(spec.template, ''), wanted))?.metadata.name;
  }

  /** The ReplicaSet that has the Deployment's template. */
  get current(): ReplicaSet | undefined {
    return this.all.find(({ metadata }) => metadata.name === this.#currentName);
  }

  get old(): ReplicaSet[] {
    return this.all.filter(({ metadata }) => metadata.name !== this.#currentName);
  }

  /** Gives the current ReplicaSet the newest revision number, and the Deployment's annotations. */
  updateCurrent(): void {
    const { current, deployment, old } = this;
    if (!current) return;
    this.#modify(current, ({ metadata, spec }) => {
      metadata.annotations = headAnnotations(deployment, old, metadata.annotations ?? {});
      spec.minReadySeconds = deployment.spec.minReadySeconds;
    });
  }

  ensureCurrent(): ReplicaSet {
    return this.current ?? this.#create();
  }

  /** Tells whether the size changed. */
  resize(set: ReplicaSet, size: number): boolean {
    this.#modify(set, ({ metadata, spec }) => {
      spec.replicas = size;
      metadata.annotations = { ...metadata.annotations, ...sizeAnnotations(this.deployment) };
    });
    this.#reportScaling(set, sizeOf(set), size);
    return size !== sizeOf(set);
  }

  trimHistory(): void {
    const old = this.old.filter((set) => !isBeingDeleted(set));
    const excess = Math.max(old.length - (this.deployment.spec.revisionHistoryLimit ?? old.length), 0);
    for (const set of old.sort((a, b) => numberIn(a, REVISION) - numberIn(b, REVISION)).slice(0, excess)) {
      if (sizeOf(set) === 0 && set.status.replicas === 0) this.#context.client.delete(REPLICA_SETS, set.metadata);
    }
  }

  #create(): ReplicaSet {
    const { deployment } = this;
    const { namespace } = deployment.metadata;
    const { template, selector, minReadySeconds } = deployment.spec;
    const hash = templateHash(template, this.collisionCount);
    const name = `${deployment.metadata.name}-${hash}`;
    if (this.#context.view.get(REPLICA_SETS, { namespace, name })) {
      this.collisionCount += 1;
      return this.#create();
    }
    const labels = { ...template.metadata?.labels, [HASH_LABEL]: hash };
    const annotations = headAnnotations(deployment, this.old, sizeAnnotations(deployment));
    const created = this.#send({
      metadata: { namespace, name, labels, annotations, ownerReferences: [controlledBy(deployment)] },
      spec: {
        replicas: allowedSize(deployment, 0, totalSize(this.all)),
        minReadySeconds,
        selector: { ...selector, matchLabels: { ...selector.matchLabels, [HASH_LABEL]: hash } },
        template: { ...template, metadata: { ...template.metadata, labels } },
      },
    });
    this.all.push(created);
    this.#currentName = name;
    this.createdCurrent = true;
    this.#reportScaling(created, 0, sizeOf(created));
    return created;
  }

  #send(draft: Draft<ReplicaSet>): ReplicaSet {
    try {
      return this.#context.client.create(REPLICA_SETS, draft);
    } catch (error) {
      if (isApiError(error))
        this.creationFailure = `Failed to create new replica set "${draft.metadata.name}": ${error.message}`;
      throw error;
    }
  }

  #modify(set: ReplicaSet, change: (copy: ReplicaSet) => void): void {
    const updated = this.#context.client.modify(REPLICA_SETS, set, change);
    this.all = this.all.map((each) => (each === set ? updated : each));
  }

  #reportScaling({ metadata }: ReplicaSet, from: number, to: number): void {
    if (from === to) return;
    const message = `Scaled ${to > from ? 'up' : 'down'} replica set ${metadata.name} from ${from} to ${to}`;
    this.#context.report(this.deployment, { type: 'Normal', reason: 'ScalingReplicaSet', message });
  }
}
