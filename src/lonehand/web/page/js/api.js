// The one way to the server.

const FAULT = "Lonehand has met a fault. Your game is saved: Undo, or a ruling as umpire, may get past it.";

/** The server said no, or did not answer. `kind` is "refused", "stale", "bad input" or "offline". */
export class Refusal extends Error {
  /**
   * @param {string} kind
   * @param {string} message
   * @param {{place?: (string | number)[], cause?: string}} [parts] of the message, where it is given in parts
   */
  constructor(kind, message, parts = {}) {
    super(message);
    this.kind = kind;
    this.parts = parts;
  }
}

/** @param {string} name */
export const scenarioPath = (name) => `/scenarios/${encodeURIComponent(name)}`;

/**
 * GET, or with a body, POST.
 * @param {string} path under /api/page
 * @param {object} [body]
 * @param {AbortSignal} [signal] gives it up
 * @returns {Promise<any>}
 */
export async function api(path, body, signal) {
  const post = body && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: body instanceof Blob ? body : JSON.stringify(body),
  };
  let response;
  let data;
  try {
    response = await fetch(`/api/page${path}`, { ...post, signal });
    data = await (response.ok ? response.json() : response.json().catch(() => ({})));
  } catch {
    throw new Refusal("offline", "Lonehand is not running. Start it again: nothing is lost.");
  }
  if (!response.ok) throw new Refusal(data.error ?? "fault", data.message ?? FAULT, data);
  return data;
}
