// A double tap counts once, even if something new has come under the finger.

const STEADYING_MS = 350;
let timer = 0;
let onlyOn = "";

/**
 * Taps are ignored for a moment.
 * @param {string} [answer] only those on this key, where nothing else has changed
 */
export function steady(answer = "") {
  onlyOn = answer;
  document.body.classList.add("steadying");
  clearTimeout(timer);
  timer = setTimeout(() => document.body.classList.remove("steadying"), STEADYING_MS);
}

/** @param {MouseEvent} event one that the keyboard made has no `detail` */
function ignoreIfTooSoon(event) {
  if (event.detail === 0 || !document.body.classList.contains("steadying")) return;
  if (onlyOn && /** @type {Element} */ (event.target).closest("button")?.value !== onlyOn) return;
  event.preventDefault();
  event.stopPropagation();
}

addEventListener("click", ignoreIfTooSoon, true);
