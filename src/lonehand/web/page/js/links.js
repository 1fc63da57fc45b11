// The addresses of a game's pages, and a scenario's.

/** @param {string} id */
export const gamePath = (id) => `/games/${encodeURIComponent(id)}`;

/**
 * @param {"table" | "replay" | "companion"} page
 * @param {string} id
 */
export const pageOf = (page, id) => `/${page}.html?game=${encodeURIComponent(id)}`;

/** @param {string} id */
export const reportOf = (id) => `/api/v1${gamePath(id)}/report`;

/**
 * @param {{id: string, ruleset: string}} game
 * @param {string} [rule]
 */
export function rulesOf(game, rule) {
  const query = new URLSearchParams({ ruleset: game.ruleset, game: game.id });
  return `/rules.html?${query}${rule ? `#rule-${rule}` : ""}`;
}

/** @param {string} scenario */
export const simulationOf = (scenario) => `/simulate.html?scenario=${encodeURIComponent(scenario)}`;

/** @param {string} scenario */
export const balanceOf = (scenario) => `/balance.html?scenario=${encodeURIComponent(scenario)}`;

export const namedGame = () => new URLSearchParams(location.search).get("game") ?? "";
