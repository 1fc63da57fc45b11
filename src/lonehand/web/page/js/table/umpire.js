// The umpire's desk: shown while the player overrules the game.

import { byId, fill, html } from "../dom.js";

/** @param {import("./hand.js").Hand} hand */
export function showUmpire(hand) {
  const { flow } = hand;
  const box = byId("umpiring");
  box.hidden = !hand.umpiring;
  byId("umpire").ariaPressed = String(hand.umpiring);
  document.body.classList.toggle("umpiring", hand.umpiring);
  if (!hand.umpiring) return;
  const bots = flow.view.sides.filter((side) => side.in_play && side.player !== "human");
  const orders = bots.map(({ name }) => {
    const take = () => flow.act({ do: "umpire-order", side: name }).then(() => setUmpiring(hand, false));
    return html(
      "button",
      { type: "button", "aria-pressed": String(flow.view.umpired === name), onclick: take },
      name,
    );
  });
  const lost = flow.view.scene.figures.filter((figure) => !figure.in_play);
  const casualties = lost.map(({ id, name }) =>
    html("button", { type: "button", onclick: () => hand.select([id]) }, name),
  );
  fill(
    box,
    html("h2", {}, "You are the umpire"),
    html(
      "p",
      { class: "note" },
      "Drag any man, or tap him to change his state. Each ruling is recorded as yours.",
    ),
    orders.length > 0 && [html("h3", {}, "Give the next order for"), html("div", { class: "row" }, orders)],
    lost.length > 0 && [html("h3", {}, "Out of play"), html("div", { class: "row" }, casualties)],
    html(
      "button",
      { type: "button", class: "primary", onclick: () => setUmpiring(hand, false) },
      "Back to the game",
    ),
  );
}

/**
 * @param {import("./hand.js").Hand} hand
 * @param {boolean} on
 */
export function setUmpiring(hand, on) {
  hand.umpiring = on;
  if (on) hand.flow.holds.add("umpire");
  else hand.flow.holds.delete("umpire");
  hand.select([]);
  hand.flow.settle();
}
