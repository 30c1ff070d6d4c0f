/** A patch that cannot be made or applied. The message is the one that Kubernetes gives. */
export class PatchError extends Error {}
