/** The learner asked for something that cannot be done. The message is one line that names the cause. */
export class RequestError extends Error {}
