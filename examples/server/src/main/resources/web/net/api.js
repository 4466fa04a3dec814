/** Requests to the server. The prefix `/api` works both directly and through nginx. */
import { hasServer } from "../shell/site.js";

export { describeError } from "./refusals.js";

/** A refusal by the server, or a failure to reach it. */
export class ApiError extends Error {
  /**
   * @param {string} code
   * @param {string} message
   */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

/**
 * Returns whether the request that failed may work later.
 * @param {unknown} error
 * @returns {boolean}
 */
export function isTemporary(error) {
  if (!(error instanceof ApiError)) return error instanceof Error && isTemporary(error.cause);
  return ["Offline", "Unavailable", "TooManyRequests", "TooManySpectators"].includes(error.code);
}

/**
 * @param {unknown} error
 * @param {string} code
 */
export function isRefusal(error, code) {
  return error instanceof ApiError && error.code === code;
}

/**
 * Sends a GET, or a POST if there is a body, and returns the JSON of the reply.
 * @param {string} path
 * @param {{ body?: object, token?: string, headers?: Record<string, string> }} [options] a Blob is sent as it is
 * @returns {Promise<any>}
 */
export async function request(path, { body, token, headers } = {}) {
  if (!hasServer) throw new ApiError("NoServer", "this site has no server");
  const isFile = body instanceof Blob;
  const response = await fetch(`/api${path}`, {
    method: body ? "POST" : "GET",
    body: isFile ? body : JSON.stringify(body),
    headers: {
      ...(body && { "Content-Type": isFile ? "application/octet-stream" : "application/json" }),
      ...(token && { "X-Player-Token": token }),
      ...headers,
    },
  }).catch((error) => {
    throw new ApiError("Offline", String(error));
  });
  // A proxy refuses with a page of its own, not with JSON.
  const reply = await response.json().catch(() => null);
  if (response.ok && reply !== null) return reply;
  const code = reply?.error ?? (response.status === 413 ? "TooLarge" : "Unavailable");
  throw new ApiError(code, reply?.message ?? `${response.status} ${response.statusText}`);
}

/**
 * Returns the path of a match's route.
 * @param {string} id
 * @param {string} [route] such as "/join"
 */
export function matchPath(id, route = "") {
  return `/matches/${encodeURIComponent(id)}${route}`;
}

/**
 * Tries a request again until the server is back, or the signal fires.
 * @template T
 * @param {() => Promise<T>} attempt
 * @param {AbortSignal} signal
 * @returns {Promise<T>}
 */
export async function persistently(attempt, signal) {
  for (let failures = 0; ; failures++) {
    try {
      return await attempt();
    } catch (error) {
      if (!isTemporary(error)) throw error;
      await pause(backOff(failures));
      if (signal.aborted) throw error;
    }
  }
}

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((done) => setTimeout(done, milliseconds));
}

/**
 * Returns how long to wait before another try: longer each time, and spread so that clients do not return together.
 * @param {number} failures so far
 */
export function backOff(failures) {
  return Math.min(250 * 2 ** failures, 4000) * (0.75 + Math.random() / 2);
}
