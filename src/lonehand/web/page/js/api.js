// The one way to the server.

const FAULT = "Lonehand has met a fault. Your game is saved: Undo, or a ruling as umpire, may get past it.";

/** The server said no, or did not answer. `kind` is "refused", "stale", "bad input" or "offline". */
export class Refusal extends Error {
  /**
   * @param {string} kind
   * @param {string} message
   */
  constructor(kind, message) {
    super(message);
    this.kind = kind;
  }
}

/**
 * GET, or with a body, POST.
 * @param {string} path under /api/v1
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export async function api(path, body) {
  const post = body && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: body instanceof Blob ? body : JSON.stringify(body),
  };
  let response;
  try {
    response = await fetch(`/api/v1${path}`, post);
  } catch {
    throw new Refusal("offline", "Lonehand is not running. Start it again: your game is saved.");
  }
  const data = await response.json().catch(() => ({}));
  if (!response.ok) throw new Refusal(data.error ?? "fault", data.message ?? FAULT);
  return data;
}
