// Building the page. Strings always become text, never markup.

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

const SVG = "http://www.w3.org/2000/svg";

/**
 * A function under "onclick" or the like is a listener. False and null leave an attribute out.
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
function dressed(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, String(value));
  }
  fill(element, ...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return dressed(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return dressed(document.createElementNS(SVG, tag), attributes, children);
}

/**
 * @param {Element} element
 * @param {(Child | Child[])[]} children
 */
export function fill(element, ...children) {
  const shown = children.flat().filter((child) => child !== false && child != null && child !== "");
  element.replaceChildren(...shown.map((child) => (child instanceof Node ? child : String(child))));
}

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
}

/**
 * A drawing that the server made.
 * @param {string} markup
 */
export function drawing(markup) {
  const parsed = new DOMParser().parseFromString(`<g xmlns="${SVG}">${markup}</g>`, "image/svg+xml");
  return document.adoptNode(parsed.documentElement);
}

/**
 * A part of a page that the server wrote.
 * @param {string} markup
 */
export const written = (markup) => new DOMParser().parseFromString(markup, "text/html").body;

/**
 * The first row is the heading.
 * @param {string[][]} rows
 */
export function sheet([heading = [], ...rows]) {
  return html(
    "table",
    { class: "sheet" },
    html(
      "thead",
      {},
      html(
        "tr",
        {},
        heading.map((cell) => html("th", { scope: "col" }, cell)),
      ),
    ),
    html(
      "tbody",
      {},
      rows.map((row) =>
        html(
          "tr",
          {},
          row.map((cell) => html("td", {}, cell)),
        ),
      ),
    ),
  );
}

/**
 * @param {Child | Child[]} words
 * @param {() => unknown} onclick
 * @param {Attributes} [attributes]
 */
export const button = (words, onclick, attributes = {}) =>
  html("button", { type: "button", onclick, ...attributes }, words);

/** @type {(filename: string, text: string) => void} hands it to the browser as a download */
export const saveAs = (filename, text) =>
  html("a", { href: URL.createObjectURL(new Blob([text])), download: filename }).click();

/**
 * @template T
 * @param {T[]} things
 * @param {(thing: T) => string} headingOf
 * @returns {[string, T[]][]} in the order in which the headings first come
 */
export function gathered(things, headingOf) {
  const headings = [...new Set(things.map(headingOf))];
  return headings.map((heading) => [heading, things.filter((thing) => headingOf(thing) === heading)]);
}
