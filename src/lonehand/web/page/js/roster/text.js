// Changes to a roster's text, which is all that the page ever changes.

/**
 * @param {string} text
 * @param {number} number counted from 1
 * @param {string} line empty leaves it out
 */
export function withLine(text, number, line) {
  const lines = text.split("\n");
  lines.splice(number - 1, 1, ...(line ? [line] : []));
  return lines.join("\n");
}

/**
 * The last line that the builder could have written for such men. Its number is 0 if there is none.
 * @param {string} text
 * @param {string} words
 */
export function builtLine(text, words) {
  const lines = text.split("\n");
  const number = 1 + lines.map((line) => /^\d+ ?x? (.*)/.exec(line)?.[1].trim()).lastIndexOf(words);
  return { number, count: number && Number.parseInt(lines[number - 1], 10) };
}

/**
 * @param {string} text
 * @param {string} words
 * @param {1 | -1} more
 */
export function withMore(text, words, more) {
  const { number, count } = builtLine(text, words);
  const line = count + more > 0 ? `${count + more}x ${words}` : "";
  if (number) return withLine(text, number, line);
  return `${[text.replace(/\n$/, ""), line].filter(Boolean).join("\n")}\n`;
}
