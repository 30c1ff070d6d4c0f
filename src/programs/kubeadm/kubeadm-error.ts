import { ApiError } from '../../kube/api/errors.ts';
import { DialError } from '../../kube/control-plane/dial-error.ts';
import { StartError } from '../../kube/kubelet/service/start-error.ts';

/** A failure that kubeadm reports in its own words. */
export class KubeadmError extends Error {}

/** Undefined for what is no failure of the command. */
export function failureText(error: unknown): string | undefined {
  if (error instanceof DialError) return error.reason;
  const isFailure = error instanceof KubeadmError || error instanceof ApiError || error instanceof StartError;
  return isFailure ? error.message : undefined;
}

/** Puts what kubeadm was doing in front of a failure. */
export async function explaining<Result>(context: string, step: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await step();
  } catch (error) {
    const text = failureText(error);
    throw text === undefined ? error : new KubeadmError(`${context}: ${text}`);
  }
}
