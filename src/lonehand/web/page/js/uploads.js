// A file of the player's, on its way to the server.

export const MB = 1_000_000;
export const MOST_TEXT = 2 * MB;

/**
 * One that is too large is refused before it is read.
 * @param {File} file
 * @returns {Promise<{content: string, filename: string}>} its `content` is in base64
 */
export async function upload(file, most = MOST_TEXT) {
  if (file.size > most) throw new Error(`“${file.name}” is larger than the limit of ${most / MB} MB.`);
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () =>
      resolve({ content: String(reader.result).split("base64,")[1] ?? "", filename: file.name });
    reader.onerror = () => reject(new Error(`“${file.name}” cannot be read.`));
    reader.readAsDataURL(file);
  });
}

/**
 * The input is emptied afterwards, so that the same file can be chosen again.
 * @param {HTMLInputElement} input
 * @param {(file: File) => unknown} take
 */
export function whenChosen(input, take) {
  input.onchange = async () => {
    try {
      if (input.files?.[0]) await take(input.files[0]);
    } finally {
      input.value = "";
    }
  };
}
