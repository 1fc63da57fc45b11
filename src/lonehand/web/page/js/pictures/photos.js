// A player's photo, checked and made small.

import { html } from "../dom.js";
import { claimedPixels } from "./header.js";

const MOST_MEGABYTES = 20;
const MOST_MEGAPIXELS = 100;
const QUALITY = 0.8;
const UNREADABLE = "That file cannot be read as a picture. Choose a JPEG, PNG or WebP.";

/**
 * Upright, as the camera was held. An error's message is for the player.
 * @param {File} file
 * @param {number} longest side, in pixels
 */
export async function shrunk(file, longest) {
  const picture = await decoded(file);
  const scale = Math.min(1, longest / Math.max(picture.width, picture.height));
  const pen = blank(Math.ceil(picture.width * scale), Math.ceil(picture.height * scale));
  pen.imageSmoothingQuality = "high";
  pen.drawImage(picture, 0, 0, pen.canvas.width, pen.canvas.height);
  picture.close();
  return pen.canvas;
}

/** @param {File} file */
async function decoded(file) {
  if (file.size > MOST_MEGABYTES * 1e6) {
    throw new Error(`That file is too large. A picture may have ${MOST_MEGABYTES} MB at most.`);
  }
  const pixels = await file.arrayBuffer().then(claimedPixels, () => null);
  if (!pixels) throw new Error(UNREADABLE);
  if (pixels > MOST_MEGAPIXELS * 1e6) {
    const claimed = Math.ceil(pixels / 1e6).toLocaleString("en");
    throw new Error(
      `That picture claims ${claimed} million pixels. The limit is ${MOST_MEGAPIXELS} million.`,
    );
  }
  return createImageBitmap(file).catch(() => Promise.reject(new Error(UNREADABLE)));
}

/**
 * White, since a JPEG would make black of what is clear.
 * @param {number} width
 * @param {number} height
 */
export function blank(width, height) {
  const pen = penOf(html("canvas", { width, height }));
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, width, height);
  return pen;
}

/** @param {HTMLCanvasElement} canvas */
export function penOf(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
}

/**
 * @param {HTMLCanvasElement} canvas
 * @returns {string} a data address
 */
export function asJpeg(canvas) {
  return canvas.toDataURL("image/jpeg", QUALITY);
}
