/** A mistake that the real yq reports too. The message is what it prints after `Error: `. */
export class YqError extends Error {}
