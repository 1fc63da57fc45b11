// A box over the page.

import { html } from "./dom.js";

/**
 * @param {string} title
 * @param {(import("./dom.js").Child | import("./dom.js").Child[])[]} children
 */
export function openDialog(title, ...children) {
  /** @type {HTMLElement} */
  const close = html("button", { type: "button", onclick: () => dialog.close() }, "Close");
  const dialog = html(
    "dialog",
    { "aria-label": title },
    html("header", {}, html("h2", {}, title), close),
    ...children,
  );
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
