// Changing a part of the page in place, so that the focus, what is typed and what is unfolded all stay.

import { gathered } from "../dom.js";

/** The player's own doing, which the server knows nothing of. */
const LEFT_ALONE = ["open", "style"];

/** @param {Node} node */
const keyOf = (node) => `${node.nodeName} ${node instanceof HTMLElement ? (node.dataset.key ?? "") : ""}`;

/**
 * Makes the children of `old` like those of `fresh`, which is used up.
 * @param {Element} old
 * @param {Element} fresh
 */
export function mend(old, fresh) {
  const spare = new Map(gathered([...old.childNodes], keyOf));
  const wanted = [...fresh.childNodes].map((node) => {
    const kept = spare.get(keyOf(node))?.shift();
    if (kept) mendOne(kept, node);
    return kept ?? node;
  });
  for (const node of [...spare.values()].flat()) node.remove();
  let next = old.firstChild;
  for (const node of wanted) {
    // Text gives way, since an element that is moved loses the focus.
    while (node instanceof Element && next instanceof Text) next = next.nextSibling;
    if (node === next) next = node.nextSibling;
    else old.insertBefore(node, next);
  }
}

/** @type {(old: Node, fresh: Node) => void} */
function mendOne(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (!(old instanceof Element && fresh instanceof Element)) {
    old.nodeValue = fresh.nodeValue;
    return;
  }
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && !LEFT_ALONE.includes(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  mend(old, fresh);
}
