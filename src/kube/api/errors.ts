const STATUS_CODES = {
  BadRequest: 400,
  Unauthorized: 401,
  Forbidden: 403,
  NotFound: 404,
  MethodNotAllowed: 405,
  AlreadyExists: 409,
  Conflict: 409,
  RequestEntityTooLarge: 413,
  UnsupportedMediaType: 415,
  Invalid: 422,
  TooManyRequests: 429,
  InternalError: 500,
  /** A failure that the server gives no reason for. */
  Unknown: 500,
  ServiceUnavailable: 503,
} as const;

export type StatusReason = keyof typeof STATUS_CODES;

export interface StatusDetails {
  kind?: string;
  group?: string;
  name?: string;
  /** For an invalid object: each field's path, and its message such as `Required value`. */
  causes?: { field: string; message: string }[];
}

/** A refusal by the API server. The message is the server's own; kubectl decides how to frame it. */
export class ApiError extends Error {
  readonly reason: StatusReason;
  readonly code: number;
  readonly details: StatusDetails;

  constructor(reason: StatusReason, message: string, details: StatusDetails = {}) {
    super(message);
    this.reason = reason;
    this.code = STATUS_CODES[reason];
    this.details = details;
  }
}

/** No answer came from an API server. The message is the one that kubectl prints. */
export class ConnectionError extends Error {}

export function isApiError(error: unknown, reason?: StatusReason): error is ApiError {
  return error instanceof ApiError && (reason === undefined || error.reason === reason);
}

export function notFound(resource: string, name: string): ApiError {
  return new ApiError('NotFound', `${resource} "${name}" not found`, { kind: resource, name });
}

export function forbidden(resource: string, name: string | undefined, why: string): ApiError {
  const subject = name ? `${resource} "${name}"` : resource;
  return new ApiError('Forbidden', `${subject} is forbidden: ${why}`, { kind: resource, name });
}
