import { SECOND } from '../../../base/clock.ts';
import type { EventReport } from '../../api/controller.ts';
import type { Container } from '../../api/generated/types.ts';
import type { Image } from '../images/image.ts';
import { type PullFailure, pull } from '../images/pull.ts';
import { backOff } from './back-off.ts';
import type { Sandbox } from './sandbox.ts';

/** How long the status shows a failed pull before it shows the back-off. */
const ERROR_SHOWN = 5 * SECOND;

/** Why a container does not run yet. */
export interface Waiting {
  reason: string;
  message?: string;
  /** For a learner. */
  explanation?: string;
}

export type Reporter = (type: EventReport['type'], reason: string, message: string) => void;

/** Gets one container's image, backing off after failures. */
export class ImagePuller {
  readonly #sandbox: Sandbox;
  readonly #report: Reporter;
  #failures = 0;
  #failedAt = Number.NEGATIVE_INFINITY;
  #last: Waiting | undefined;

  constructor(sandbox: Sandbox, report: Reporter) {
    this.#sandbox = sandbox;
    this.#report = report;
  }

  get({ image: name = '', imagePullPolicy }: Container): Image | Waiting {
    const { images } = this.#sandbox.surroundings;
    const { hostname } = this.#sandbox.host.machine;
    const result = pull(name);
    if ('reason' in result && result.reason === 'InvalidImageName') return this.#giveUp('InspectFailed', result);
    const isPresent = !('reason' in result) && images.has(hostname, name);
    if (imagePullPolicy === 'Never' && !isPresent) {
      const message = `Container image "${name}" is not present with pull policy of Never`;
      const explanation = 'The node does not have the image, and imagePullPolicy Never forbids pulling it.';
      return this.#giveUp('ErrImageNeverPull', { reason: 'ErrImageNeverPull', message, explanation });
    }
    if (!('reason' in result)) {
      this.#report('Normal', 'Pulled', `Container image "${name}" already present on machine`);
      images.add(hostname, name);
      return result;
    }
    this.#last = this.#retry(name, result);
    return this.#last;
  }

  #giveUp(event: string, waiting: Waiting): Waiting {
    if (!this.#last) {
      this.#report('Warning', event, waiting.message ?? '');
      this.#report('Warning', 'Failed', `Error: ${waiting.reason}`);
    }
    this.#last = waiting;
    return waiting;
  }

  #retry(name: string, failure: PullFailure): Waiting {
    const now = this.#sandbox.surroundings.clock.now();
    const retryAt = this.#failedAt + ERROR_SHOWN + backOff(this.#failures);
    if (now >= retryAt) {
      this.#failures++;
      this.#failedAt = now;
      this.#report('Normal', 'Pulling', `Pulling image "${name}"`);
      this.#report('Warning', 'Failed', `Failed to pull image "${name}": ${failure.message}`);
      this.#report('Warning', 'Failed', 'Error: ErrImagePull');
      this.#sandbox.wake(now + ERROR_SHOWN);
    }
    if (now < this.#failedAt + ERROR_SHOWN) return failure;
    const backingOff = `Back-off pulling image "${name}"`;
    if (this.#last?.reason !== 'ImagePullBackOff') {
      this.#report('Normal', 'BackOff', backingOff);
      this.#report('Warning', 'Failed', 'Error: ImagePullBackOff');
      this.#sandbox.wake(retryAt);
    }
    return { ...failure, reason: 'ImagePullBackOff', message: `${backingOff}: ErrImagePull: ${failure.message}` };
  }
}
