// Above the question: the selected men, what the drag in hand would come to, or a hint.

import { sentence } from "../board/notice.js";
import { byId, fill, html, sheet } from "../dom.js";
import { offerList } from "./offers.js";

/** @import { Figure, Hint, Preview } from "../types.js" */
/** @import { Hand } from "./hand.js" */

/** @param {Hand} hand */
export function showInspector(hand) {
  const { preview, about } = hand;
  const hint = about === "hint" ? hand.hint : null;
  const men = hand.selected.flatMap((id) => hand.board.scene.figures[id] ?? []);
  const box = byId("inspector");
  box.hidden = about === "selection" ? men.length === 0 : !preview && about !== "hint";
  box.dataset.about = preview || hint ? about : "";
  if (box.hidden) return fill(box);
  const close = html(
    "button",
    { type: "button", class: "close", "aria-label": "Close", onclick: () => hand.select([]) },
    "×",
  );
  fill(
    box,
    about !== "drag" && close,
    about === "selection" && heading(men, hand),
    about === "choice" && html("h2", {}, "Which is it to be?"),
    about === "drag" && html("h2", {}, ruler(preview)),
    about === "hint" && advice(hint, hand),
    preview && findings(preview, hand),
    about === "selection" && hand.umpiring && men[0] && preview && rulings(men[0], preview, hand),
  );
  byId("desk").scrollTo(0, 0);
}

/**
 * @param {Hint | null} hint
 * @param {Hand} hand
 */
function advice(hint, hand) {
  const words = hint ? "The tactician's advice" : "The tactician is thinking…";
  fill(byId("spoken"), hint ? `${words}: ${hint.offer.label}. ${hint.reason}` : words);
  if (!hint) return html("h2", { class: "thinking" }, words);
  return [
    html("h2", {}, words),
    hint.reason && html("p", { class: "reason" }, hint.reason),
    ...offerList([{ ...hint.offer, heading: "" }], hand),
  ];
}

/** @param {Preview | null} preview */
const ruler = (preview) => [preview?.ruler, preview?.snapped].filter(Boolean).join(" · ") || "Set him down";

/**
 * @param {Figure[]} men
 * @param {Hand} hand
 */
function heading([man, ...others], hand) {
  if (!man) return null;
  const foe = hand.led.length > 0 && others.find((each) => each.side !== man.side);
  const own = [man, ...others.filter((each) => each !== foe)].map((each) => each.name).join(", ");
  if (foe)
    return [
      html("h2", {}, `${own} against ${foe.name}`),
      html("div", {}, foe.profile),
      html("i", {}, foe.status),
    ];
  if (others.length > 0) return html("h2", {}, own);
  const words = [html("h2", {}, man.name), html("div", {}, man.profile), html("i", {}, man.status)];
  return html("div", { class: "portrait" }, hand.board.portrait(man), html("div", {}, words));
}

/**
 * @param {Preview} preview
 * @param {Hand} hand
 */
function findings(preview, hand) {
  const threats = preview.threats.map(({ figure, kind, detail }) =>
    html(
      "li",
      { class: kind },
      html("b", {}, `${hand.board.scene.figures[figure]?.name} could ${kind}`),
      detail && `: ${detail}`,
    ),
  );
  const repeated = preview.offers.some(({ rows }) => String(rows) === String(preview.rows));
  const deploying = hand.ask?.kind === "deploy";
  return html(
    "div",
    {},
    preview.refusal && html("p", { class: "trouble" }, sentence(preview.refusal)),
    !deploying && !hand.umpiring && offerList(preview.offers, hand),
    preview.rows.length > 0 && !repeated && sheet(preview.rows),
    threats.length > 0 && html("ul", { class: "threats" }, threats),
    preview.notes.map((note) => html("p", { class: "note" }, note)),
  );
}

/**
 * @param {Figure} man
 * @param {Preview} preview
 * @param {Hand} hand
 */
function rulings(man, { conditions = [] }, { flow }) {
  const buttons = conditions.map(({ name, label }) => {
    const rule = () => flow.busy || flow.act({ do: "umpire-state", figure: man.id, condition: name });
    return html("button", { type: "button", "data-condition": name, onclick: rule }, label);
  });
  return html("div", { class: "row" }, buttons);
}
