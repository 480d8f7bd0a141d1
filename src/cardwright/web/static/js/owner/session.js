// Whether this browser is the owner's. The app opens it with a ticket, which is traded for the token.

import { api, BAD_TOKEN, Refusal } from "../api.js";
import { recall, remember } from "../memory.js";

/** Null in any other browser. It is read afresh, since each start of the app brings a new one. */
export function ownerToken() {
  return recall("owner", /** @type {string | null} */ (null));
}

/**
 * Makes a request with the token, and forgets one that is from an earlier start.
 * @template T
 * @param {(extras: {token: string | null}) => Promise<T>} request
 */
export async function asOwner(request) {
  const token = ownerToken();
  try {
    return await request({ token });
  } catch (error) {
    const stale = error instanceof Refusal && error.status === BAD_TOKEN && token === ownerToken();
    if (stale) remember("owner", null);
    throw error;
  }
}

const ticket = () => /^#owner=([\w-]+)$/.exec(location.hash)?.[1];
const offered = ticket();
if (offered) {
  history.replaceState(null, "", location.pathname);
  // One that has been used, as when it comes from the history, leaves this browser as it was.
  await api("POST", "/api/owner/token", { token: offered }).then(
    ({ token }) => remember("owner", token),
    () => {},
  );
}
// A tab that has this page already only changes its hash.
addEventListener("hashchange", () => ticket() && location.reload());
