// Unsaved drafts, kept in the browser so that a reload or a closed tab loses none.

/** @import { Draft, Saved, Sheet } from "./draft.js" */
/** @typedef {Sheet & {id: string, file: Saved | null, time: number}} Kept */

const DRAFT = "editor.1.draft.";
const PHOTO = "editor.1.photo.";

/** @type {(id: string) => Kept | null} */
export function recall(id) {
  try {
    const kept = JSON.parse(localStorage.getItem(DRAFT + id) ?? "null");
    return kept?.scenario?.table ? { ...kept, id, photo: localStorage.getItem(PHOTO + id) ?? "" } : null;
  } catch {
    return null;
  }
}

/** The newest is first. */
export function keptDrafts() {
  const ids = Object.keys(localStorage).filter((key) => key.startsWith(DRAFT));
  return ids.flatMap((key) => recall(key.slice(DRAFT.length)) ?? []).sort((a, b) => b.time - a.time);
}

/** @param {string} id */
export function forget(id) {
  localStorage.removeItem(DRAFT + id);
  localStorage.removeItem(PHOTO + id);
}

/**
 * Keeps a draft whenever it is unsaved, and makes the page's address lead back to it.
 * If the browser has no room, it asks before the page is left.
 * @param {Draft} draft
 * @param {string} id
 */
export function keepSafe(draft, id = Math.random().toString(36).slice(2, 10)) {
  const opened = location.search;
  let keptPhoto = "";
  let atRisk = false;

  function store() {
    const { scenario, photo } = draft.sheet;
    localStorage.setItem(DRAFT + id, JSON.stringify({ scenario, file: draft.file, time: Date.now() }));
    if (!photo) localStorage.removeItem(PHOTO + id);
    else if (photo !== keptPhoto) localStorage.setItem(PHOTO + id, photo);
    keptPhoto = photo;
  }

  function keep() {
    const { unsaved, file } = draft;
    const address = unsaved ? `?draft=${id}` : file ? `?scenario=${encodeURIComponent(file.name)}` : opened;
    if (address !== location.search) history.replaceState(null, "", location.pathname + address);
    atRisk = false;
    try {
      if (unsaved) return store();
      forget(id);
      keptPhoto = "";
    } catch {
      atRisk = unsaved;
    }
  }

  draft.addEventListener("change", keep);
  addEventListener("beforeunload", (event) => atRisk && event.preventDefault());
  keep();
}
