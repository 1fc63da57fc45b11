// What a picture's file says of its size, read without decoding it.

const HEAD = 65_536;
const JPEG_FRAMES = [0xc0, 0xc1, 0xc2, 0xc3, 0xc5, 0xc6, 0xc7, 0xc9, 0xca, 0xcb, 0xcd, 0xce, 0xcf];

/**
 * @param {ArrayBuffer} content
 * @returns {number | null} null if it is no picture of a kind that browsers show
 */
export function claimedPixels(content) {
  const bytes = new DataView(content);
  const head = new TextDecoder("latin1").decode(content.slice(0, HEAD));
  try {
    if (head.startsWith("\xff\xd8\xff")) return ofJpeg(bytes);
    if (head.startsWith("PNG\r\n", 1)) return bytes.getUint32(16) * bytes.getUint32(20);
    if (head.startsWith("GIF8")) return bytes.getUint16(6, true) * bytes.getUint16(8, true);
    if (head.startsWith("WEBPVP8", 8)) return ofWebp(bytes, head[15]);
    if (head.startsWith("ftyp", 4)) return ofAvif(bytes, head);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  return null;
}

/** @param {DataView} bytes */
function ofJpeg(bytes) {
  let at = 2;
  while (true) {
    const marker = bytes.getUint8(at + 1);
    if (bytes.getUint8(at) !== 0xff || marker === 0xff || marker === 0) at += 1;
    else if (JPEG_FRAMES.includes(marker)) return bytes.getUint16(at + 5) * bytes.getUint16(at + 7);
    else at += 2 + bytes.getUint16(at + 2);
  }
}

/**
 * @param {DataView} bytes
 * @param {string} form "X" is extended, "L" lossless
 */
function ofWebp(bytes, form) {
  /** @type {(at: number, skipped: number, count: number) => number} */
  const bits = (at, skipped, count) => (bytes.getUint32(at, true) >>> skipped) % 2 ** count;
  if (form === "X") return (bits(24, 0, 24) + 1) * (bits(27, 0, 24) + 1);
  if (form === "L") return (bits(21, 0, 14) + 1) * (bits(21, 14, 14) + 1);
  return bits(26, 0, 14) * bits(26, 16, 14);
}

/**
 * HEIC too. Either may hold several pictures, each with its size in an "ispe" box.
 * @param {DataView} bytes
 * @param {string} head
 */
function ofAvif(bytes, head) {
  const boxes = [...head.matchAll(/ispe\0{4}/g)];
  const sizes = boxes.map(({ index }) => bytes.getUint32(index + 8) * bytes.getUint32(index + 12));
  return sizes.length ? Math.max(...sizes) : null;
}
