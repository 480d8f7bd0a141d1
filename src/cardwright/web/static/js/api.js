// Requests to the server. `tsc` checks each call's path, body and answer against schema.d.ts, which
// `python -m scripts.script_types` writes from the server's own types. Import those by their Python names:
// `@import {ProblemView, ServerMessage} from "./schema.js"`.
//
// A path must be a literal or a template, never a plain `string`. A function that passes one on is generic
// in its method and path, as `request` in table/local-seats.js is.

import { tr } from "./i18n.js";

/** @import {ProblemView, Refusal as RefusalBody, Route} from "./schema.js" */

/**
 * Whether a path fits a route's, in which `{name}` stands for one segment.
 * @template {string} Path
 * @template {string} Pattern
 * @typedef {Pattern extends `${infer Wanted}/${infer Patterns}`
 *   ? Path extends `${infer Given}/${infer Paths}`
 *     ? Fits<Given, Wanted> extends true ? Fits<Paths, Patterns> : false
 *     : false
 *   : Path extends `${string}/${string}` ? false
 *   : Pattern extends `{${string}}` ? true
 *   : Path extends Pattern ? true : false} Fits
 */

/**
 * @template {string} M
 * @template {string} P
 * @template [Each=Route]
 * @typedef {Each extends {method: M, path: infer Pattern extends string}
 *   ? true extends Fits<P extends `${infer Path}?${string}` ? Path : P, Pattern> ? Each : never
 *   : never} RouteFor
 */

/** @typedef {Route["method"]} Method */

/**
 * @template {Method} M
 * @template {string} P
 * @typedef {RouteFor<M, P>["body"]} Body A FormData where the route takes a file.
 */

/**
 * @template {Method} M
 * @template {string} P
 * @typedef {RouteFor<M, P>["answer"]} Answer
 */

/**
 * `P`, if the server has a route for `M` at `Prefix` followed by it.
 * @template {Method} M
 * @template {string} P
 * @template {string} [Prefix=""]
 * @typedef {string extends P ? "a literal path"
 *   : [RouteFor<M, `${Prefix}${P}`>] extends [never] ? "a path that the server has" : P} KnownPath
 */

/**
 * @template [B=undefined]
 * @typedef {object} Extras
 * @property {B} [body]
 * @property {string | null} [token]
 * @property {Record<string, string | number | boolean | null | undefined>} [query] Blanks are left out.
 * @property {Record<string, string>} [headers]
 * @property {AbortSignal} [signal]
 * @property {boolean} [keepalive]
 */

export const BAD_TOKEN = 401;
export const NOT_FOUND = 404;

export class Refusal extends Error {
  /**
   * @param {string} message A sentence to show.
   * @param {number} status The HTTP status, or 0 if the server could not be reached.
   * @param {string} code The server's, such as "conflict". Empty if the refusal is not the server's own.
   * @param {ProblemView[]} problems Each with its own code, place and fix.
   */
  constructor(message, status = 0, code = "", problems = []) {
    super(message);
    this.status = status;
    this.code = code;
    this.problems = problems;
    /** @type {RefusalBody["clashes"]} */
    this.clashes = undefined;
  }
}

/**
 * Whether asking again would only be refused again. A broken line or a busy server may recover.
 * @param {unknown} error
 */
export function isFinal(error) {
  return error instanceof Refusal && error.status >= 400 && error.status < 429;
}

/**
 * @template {Method} M
 * @template {string} P
 * @param {M} method
 * @param {KnownPath<M, P>} path
 * @param {Extras<Body<M, P>>} extras
 * @returns {Promise<Answer<M, P>>} The answer's JSON, or null if it has no body.
 */
export async function api(method, path, extras = {}) {
  const response = await send(method, path, extras);
  return response.status === 204 ? /** @type {never} */ (null) : response.json().catch(unreachable(extras));
}

/**
 * As `api`, for an answer that is not JSON. All of it has arrived, so reading it cannot fail.
 * @template {Method} M
 * @template {string} P
 * @param {M} method
 * @param {KnownPath<M, P>} path
 * @param {Extras<Body<M, P>>} extras
 */
export async function request(method, path, extras = {}) {
  const response = await send(method, path, extras);
  await response.clone().blob().catch(unreachable(extras));
  return response;
}

/**
 * A file, such as a picture whose address the server has given.
 * @param {string} path
 * @param {Extras} extras
 */
export async function fetchFile(path, extras = {}) {
  return (await send("GET", path, extras)).blob().catch(unreachable(extras));
}

/**
 * Saves a file that may be slow to make, or be refused: a plain link could show neither.
 * @param {string} path
 * @param {string} fileName
 * @param {Extras} extras
 */
export async function download(path, fileName, extras = {}) {
  const address = URL.createObjectURL(await fetchFile(path, extras));
  Object.assign(document.createElement("a"), { href: address, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

/**
 * @param {string} method
 * @param {string} path
 * @param {Extras<unknown>} extras
 */
async function send(method, path, { body, token, query = {}, ...options }) {
  const headers = new Headers(options.headers);
  if (token) headers.set("Authorization", `Bearer ${token}`);
  const json = body && !(body instanceof FormData || body instanceof Blob);
  if (json) headers.set("Content-Type", "application/json");
  const payload = json ? JSON.stringify(body) : /** @type {FormData | Blob | undefined} */ (body);
  const given = Object.entries(query).flatMap(([name, value]) => (value == null ? [] : [[name, `${value}`]]));
  const address = given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path;
  const sent = fetch(address, { ...options, method, headers, body: payload });
  const response = await sent.catch(unreachable(options));
  if (response.ok) return response;
  /** @type {Partial<RefusalBody> | null} */
  const answer = await response.json().catch(() => null);
  const { status } = response;
  const message = answer?.message ?? tr("The server answered with error {status}. Try again.", { status });
  throw Object.assign(new Refusal(message, status, answer?.code, answer?.problems), {
    clashes: answer?.clashes,
  });
}

/**
 * The line can break before an answer or in the middle of one.
 * @param {{signal?: AbortSignal}} extras
 */
function unreachable({ signal }) {
  return () => {
    signal?.throwIfAborted();
    throw new Refusal(tr("The server cannot be reached. Check your connection and try again."));
  };
}
