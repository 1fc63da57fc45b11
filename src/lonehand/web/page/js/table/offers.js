// Legal answers as buttons, each with its modifiers and its exact odds.

import { html, sheet } from "../dom.js";
import { rulesOf } from "../links.js";

/** @import { Chance, Offer } from "../types.js" */
/** @import { Hand } from "./hand.js" */

/** With more offers than this that have workings, those start folded. */
const MOST_UNFOLDED = 3;

/** @param {Offer} offer */
const hasWorkings = (offer) => offer.sums.length + offer.chances.length + offer.rows.length > 0;

/**
 * Offers under one heading go together.
 * @param {Offer[]} offers
 * @param {Hand} hand
 */
export function offerList(offers, hand) {
  const unfolded = offers.filter(hasWorkings).length <= MOST_UNFOLDED;
  return [...new Set(offers.map((offer) => offer.heading))].map((heading) => {
    const alike = offers.filter((offer) => offer.heading === heading);
    const items = alike.map((offer) => offerItem(offer, hand, unfolded));
    return html("section", { class: "offers" }, heading && html("h3", {}, heading), items);
  });
}

/**
 * @param {Offer} offer
 * @param {Hand} hand
 * @param {boolean} unfolded
 */
function offerItem(offer, hand, unfolded) {
  const { flow } = hand;
  const point = () => hand.ask && hand.draw(offer);
  const leave = () => hand.draw();
  /** @param {MouseEvent} event the second half of a double click would land on the next question */
  const choose = (event) => event.detail > 1 || flow.answer(offer.answer);
  const button = html(
    "button",
    { type: "button", class: "offer", "data-answer": offer.answer, onclick: choose },
    html("b", {}, offer.label),
    offer.detail && html("span", { class: "faint" }, offer.detail),
    offer.warning && html("span", { class: "warning" }, offer.warning),
  );
  const plain = !hasWorkings(offer) && !offer.warning && offer.label.length + offer.detail.length < 44;
  const listeners = {
    // A hint pushes the list down, and so brings some other offer under a mouse that is at rest.
    onpointerenter: () => hand.about !== "hint" && point(),
    onpointermove: () => hand.about === "hint" && point(),
    onpointerleave: leave,
    onfocusin: point,
    onfocusout: leave,
  };
  return html(
    "div",
    { class: plain ? "item plain" : "item", ...listeners },
    button,
    hasWorkings(offer) && workings(offer, hand, unfolded),
  );
}

/**
 * @param {Offer} offer
 * @param {Hand} hand
 * @param {boolean} open
 */
function workings(offer, hand, open) {
  const sums = offer.sums.map(({ who, roll, modifiers }) =>
    html(
      "p",
      { class: "sum" },
      html("b", {}, `${who}: ${roll}`),
      modifiers.map(({ value, reason, rule }) =>
        html(
          "a",
          { href: rulesOf(hand.flow.view, rule), target: "lonehand-rules", title: `Rule ${rule}` },
          `${value < 0 ? "−" : "+"}${Math.abs(value)} ${reason}`,
        ),
      ),
    ),
  );
  return html(
    "details",
    { open: open && offer.sums.length + offer.chances.length > 0 },
    html(
      "summary",
      { "aria-label": `The odds of ${offer.label}` },
      offer.chances.length > 0 && oddsBar(offer.chances),
      "odds",
    ),
    sums,
    html("ul", { class: "chances" }, offer.chances.map(chanceItem)),
    offer.rows.length > 0 && sheet(offer.rows),
  );
}

/** @param {Chance} chance */
function chanceItem({ label, percent, exact, tone }) {
  return html("li", { class: tone }, html("b", {}, percent), ` ${label} `, exact && html("small", {}, exact));
}

/** @param {Chance[]} chances those after the whole is made up overlap the others, and are left out */
function oddsBar(chances) {
  let whole = 0;
  const parts = chances.map(({ chance, tone }) => {
    whole += chance;
    return whole < 1.000001 && html("i", { class: tone, style: `width: ${100 * chance}%` });
  });
  return html("span", { class: "odds-bar" }, parts);
}
