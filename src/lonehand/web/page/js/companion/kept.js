// What is half entered, kept in the browser so that a reload loses none of it.

/**
 * @param {string} name
 * @returns {any} null if there is none
 */
export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(`companion.1.${name}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value null forgets it
 */
export function keep(name, value) {
  try {
    if (value === null) localStorage.removeItem(`companion.1.${name}`);
    else localStorage.setItem(`companion.1.${name}`, JSON.stringify(value));
  } catch {
    // A browser that stores nothing can still play.
  }
}
