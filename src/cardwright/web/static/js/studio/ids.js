// Ids for what a page adds, so that its next edit can name it without waiting for the server.

export function randomNumber() {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

/** @param {"card" | "column" | "page" | "request"} kind */
export function newId(kind) {
  return `${kind}-${randomNumber().toString(16)}`;
}
