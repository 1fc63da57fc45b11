// The line to the computer, which a phone often loses.

import { api, Refusal } from "../api.js";
import { complain } from "./parts.js";

const PATIENCE_MS = 6000;
const BYTES_A_MS = 20;
const RETRY_MS = 1500;
const LOST = "No answer from the computer. Is it on, with Lonehand running? Trying again…";

/**
 * @param {unknown} error
 * @param {string} kind
 */
export const isOfKind = (error, kind) => error instanceof Refusal && error.kind === kind;

/**
 * One request, which is given up if it hangs. A photo is allowed longer.
 * @param {string} path
 * @param {object} [body]
 */
async function ask(path, body) {
  const request = new AbortController();
  const timer = setTimeout(
    () => request.abort(),
    PATIENCE_MS + JSON.stringify(body ?? "").length / BYTES_A_MS,
  );
  return api(path, body, request.signal).finally(() => clearTimeout(timer));
}

/**
 * Asks until there is an answer. The server takes no change twice, and begins no game twice.
 * @param {string} path
 * @param {object} [body]
 * @param {() => void} [onLost]
 */
export async function insist(path, body, onLost) {
  for (let lost = false; ; lost = true) {
    try {
      const reply = await ask(path, body);
      if (lost) complain("");
      return reply;
    } catch (error) {
      if (!isOfKind(error, "offline")) throw error;
    }
    complain(LOST);
    onLost?.();
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}
