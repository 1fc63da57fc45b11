// Above the question: the selected men, or what the drag in hand would come to.

import { sentence } from "../board/notice.js";
import { byId, fill, html, sheet } from "../dom.js";
import { offerList } from "./offers.js";

/** @import { Figure, Preview } from "../types.js" */
/** @import { Hand } from "./hand.js" */

/** @param {Hand} hand */
export function showInspector(hand) {
  const { preview, about } = hand;
  const men = hand.selected.flatMap((id) => hand.board.scene.figures[id] ?? []);
  const box = byId("inspector");
  box.hidden = about === "selection" ? men.length === 0 : !preview;
  box.dataset.about = preview ? about : "";
  if (box.hidden) return fill(box);
  const close = html(
    "button",
    { type: "button", class: "close", "aria-label": "Close", onclick: () => hand.select([]) },
    "×",
  );
  fill(
    box,
    about !== "drag" && close,
    about === "selection"
      ? heading(men, hand)
      : html("h2", {}, about === "choice" ? "Which is it to be?" : ruler(preview)),
    preview && findings(preview, hand),
    about === "selection" && hand.umpiring && men[0] && preview && rulings(men[0], preview, hand),
  );
  byId("desk").scrollTo(0, 0);
}

/** @param {Preview | null} preview */
const ruler = (preview) => [preview?.ruler, preview?.snapped].filter(Boolean).join(" · ") || "Set him down";

/**
 * @param {Figure[]} men
 * @param {Hand} hand
 */
function heading([man, ...others], hand) {
  if (!man) return null;
  if (others.length > 0) return html("h2", {}, [man, ...others].map((each) => each.name).join(", "));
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
