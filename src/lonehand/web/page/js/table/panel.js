// Beside the table: the question that waits, or the bots' turn, or the result.

import { die } from "../board/dice.js";
import { byId, fill, html } from "../dom.js";
import { pageOf, reportOf } from "../links.js";
import { offerList } from "./offers.js";

/** @import { Ask } from "../types.js" */
/** @import { Flow, Pace } from "./flow.js" */
/** @import { Hand } from "./hand.js" */

/** @type {[Pace, string][]} */
const PACE_WORDS = [
  ["step", "By step"],
  ["play", "Play"],
  ["fast", "Fast"],
  ["instant", "Instant"],
];

/** @param {Hand} hand */
export function showPanel(hand) {
  const { flow } = hand;
  const panel = byId("ask");
  const kind = flow.view.over ? "over" : (flow.view.ask?.kind ?? "bots");
  const look =
    kind === "bots" ? `bots ${flow.pace} ${flow.waiting} ${flow.holds.size}` : String(flow.view.state);
  panel.inert = flow.busy && panel.dataset.kind !== "bots";
  if (panel.dataset.look === look || (flow.busy && kind !== "bots")) return;
  const hadFocus = panel.contains(document.activeElement);
  fill(panel, flow.view.over ? result(flow) : flow.view.ask ? question(flow.view.ask, hand) : botsTurn(flow));
  Object.assign(panel.dataset, { kind, look });
  panel.inert = false;
  if (hadFocus) panel.focus({ preventScroll: true });
  byId("desk").scrollTo(0, 0);
}

/**
 * @param {Ask} ask
 * @param {Hand} hand
 */
function question(ask, hand) {
  const handOver = html(
    "button",
    { type: "button", id: "hand-over", onclick: () => hand.flow.busy || hand.flow.act({ do: "hand-over" }) },
    ask.handing_over || "let the computer choose",
  );
  const hint = html(
    "button",
    { type: "button", id: "hint", title: "Key: H", onclick: () => hand.askForHint() },
    "Hint",
  );
  // Where offers have headings, the few without, such as Done, stay in view below them.
  const always = ask.offers.some((offer) => offer.heading)
    ? ask.offers.filter((offer) => !offer.heading && offer.sums.length === 0)
    : [];
  const actor = !ask.picks && hand.board.scene.figures[ask.acting[0] ?? -1];
  const back =
    hand.choices.length > 0 &&
    html("button", { type: "button", onclick: () => hand.pickAgain() }, "Another man");
  const listed = ask.offers.filter((offer) => !always.includes(offer));
  return [
    ask.as_umpire &&
      html("p", { class: "ruling" }, "You give this order as umpire. It is recorded as a ruling."),
    html("div", { class: "prompt" }, actor && hand.board.portrait(actor), html("h2", {}, ask.prompt)),
    ...ask.notes.map((note) => html("p", { class: "note" }, note)),
    ask.kind === "deploy" && deploying(ask, hand),
    ask.open_to_all && selectors(ask, hand, true),
    ask.kind === "roll" && typedDice(ask, hand.flow),
    ...offerList(listed, hand),
    (always.length > 0 || ask.kind === "order") &&
      html("footer", {}, offerList(always, hand), back, ask.kind === "order" && [hint, handOver]),
  ];
}

/**
 * @param {Ask} ask
 * @param {Hand} hand
 */
function deploying(ask, hand) {
  const advice = "Drag a man to his place. For a rank, select its men, then drag a line across the zone.";
  return html("div", {}, html("p", { class: "note" }, advice), selectors(ask, hand, false));
}

/**
 * A button for all who can be moved, and one for each kind of them.
 * @param {Ask} ask
 * @param {Hand} hand
 * @param {boolean} singly whether a man who is alone of his kind has one
 */
function selectors(ask, hand, singly) {
  const men = hand.board.scene.figures.filter((figure) => ask.movable.includes(figure.id));
  const kinds = [...new Set(men.map((man) => man.side + man.profile))];
  const files = kinds.map((kind) => men.filter((man) => man.side + man.profile === kind));
  const buttons = [
    men,
    ...files.filter((file) => (singly || file.length > 1) && file.length < men.length),
  ].map((file) =>
    html(
      "button",
      { type: "button", onclick: () => hand.select(file.map((man) => man.id)) },
      file === men ? "Select all" : file.map((man) => man.name).join(", "),
    ),
  );
  return html("div", { class: "row selectors" }, buttons);
}

/**
 * A tap for each die.
 * @param {Ask} ask
 * @param {Flow} flow
 */
function typedDice({ dice = 1, faces = 6 }, flow) {
  /** @type {number[]} */
  const thrown = [];
  const shown = html("div", { class: "row thrown", "aria-live": "polite" });
  /** @param {number} [face] left out, the last is taken back */
  function change(face) {
    if (face) thrown.push(face);
    else thrown.pop();
    const back = html("button", { type: "button", onclick: () => change() }, "Take back");
    fill(
      shown,
      thrown.map((each) => die(each)),
      thrown.length > 0 && back,
    );
    if (thrown.length === dice) flow.answer(thrown.splice(0).join(" "));
  }
  const buttons = Array.from({ length: faces }, (_, less) =>
    html(
      "button",
      { type: "button", "data-face": less + 1, onclick: () => change(less + 1) },
      die(less + 1, faces > 6 ? "numbered" : ""),
    ),
  );
  const advice = html(
    "p",
    { class: "note" },
    dice > 1 ? "Tap what each die shows." : "Tap what the die shows.",
  );
  return html("div", {}, advice, html("div", { class: "row faces" }, buttons), shown);
}

/** @param {Flow} flow */
function botsTurn(flow) {
  const stopped = flow.waiting || flow.holds.size > 0;
  const paces = PACE_WORDS.map(([pace, words]) =>
    html(
      "button",
      { type: "button", "aria-pressed": String(pace === flow.pace), onclick: () => flow.setPace(pace) },
      words,
    ),
  );
  return [
    html("h2", {}, stopped ? "The computer waits for you." : "The computer is playing."),
    html("div", { class: "row", role: "group", "aria-label": "Pace" }, paces),
    html(
      "div",
      { class: "row" },
      html(
        "button",
        { type: "button", id: "next", class: stopped && "primary", onclick: () => flow.next() },
        "Next step",
      ),
    ),
  ];
}

/** @param {Flow} flow */
function result({ view, lines }) {
  const report = reportOf(view.id);
  return [
    html("h2", {}, lines.at(-1)?.text),
    html("div", { class: "row" }, [
      html("a", { class: "button primary", href: report, target: "_blank" }, "Read the battle report"),
      html("a", { class: "button", href: pageOf("replay", view.id) }, "Replay"),
      html("a", { class: "button", href: "/" }, "New game"),
    ]),
    html(
      "p",
      { class: "closing" },
      lines.findLast(({ event }) => event === "halt" || event === "tally")?.text,
    ),
  ];
}
