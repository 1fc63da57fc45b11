// Names that must not repeat.

/** @type {(name: unknown) => string} near enough the form in which the server compares them */
const plain = (name) =>
  String(name ?? "")
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

/** @type {(one: unknown, other: unknown) => boolean} */
export const alike = (one, other) => plain(one) === plain(other);

/** @type {(name: string, taken: unknown[]) => string} with a number after it, if it must have one */
export function unused(name, taken) {
  const used = new Set(taken.map(plain));
  const stem = name.replace(/ \d+$/, "");
  let [free, number] = [name, 1];
  while (used.has(plain(free))) free = `${stem} ${++number}`;
  return free;
}
