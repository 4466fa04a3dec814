/**
 * Addresses. A screen lives after the `#`, as in `/#/durak`, so that any web server can serve the client. Only
 * `/replay/{id}` is a real path.
 */
import { backOff, isTemporary, pause } from "../net/api.js";
import { closeDialogs } from "../ui/dialogs.js";
import { fill } from "../ui/dom.js";
import { clearNotices } from "../ui/notices.js";
import { failure, loading } from "../ui/panels.js";
import { t } from "./messages.js";
import { located, ROOT } from "./site.js";

/**
 * @typedef {object} Screen
 * @property {string[]} path the parts of the address, as ["match", "abc"]
 * @property {AbortSignal} signal fires when the screen is left, or is drawn again in another language
 * @property {(title: string, ...content: import("../ui/dom.js").Child[]) => void} show does nothing once left
 * @property {() => () => void} keep returns a function that brings back what is shown now
 * @property {(news: string) => void} flag puts a few words, or none, at the front of the tab's title
 */

const SITE = "CellWar";
const main = /** @type {HTMLElement} */ (document.getElementById("screen"));

/** @type {(screen: Screen) => unknown} */
let openScreen;
let current = new AbortController();
/** @type {Screen} */
let shown;

/** @param {(screen: Screen) => unknown} open draws the screen for an address */
export function startRouter(open) {
  openScreen = open;
  addEventListener("popstate", arrive);
  document.addEventListener("click", followLink);
  redraw();
}

/**
 * Goes to an address such as `/#/durak`.
 * @param {string} address
 * @param {{ replace?: boolean }} [options] whether Back should skip the present screen
 */
export function navigate(address, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", located(address));
  scrollTo(0, 0);
  main.focus({ preventScroll: true });
  arrive();
}

export function currentScreen() {
  return shown;
}

/** Returns the error for an address that leads nowhere. */
export function noSuchPage() {
  return new Error(t("noSuchPage"));
}

/** Draws the screen of the present address afresh, and during an outage again until that works. */
export async function redraw() {
  clearNotices();
  for (let failures = 0; ; failures++) {
    const screen = newScreen();
    if (failures === 0) screen.show(SITE, loading());
    try {
      screen.path = presentPath();
      return void (await openScreen(screen));
    } catch (error) {
      screen.show(SITE, failure(error, { retrying: isTemporary(error) }));
      if (!isTemporary(error)) return;
      await pause(backOff(failures + 2));
      if (screen.signal.aborted) return;
    }
  }
}

/** A dialog's question is about the screen that opened it. */
function arrive() {
  closeDialogs();
  redraw();
}

function newScreen() {
  current.abort();
  current = new AbortController();
  const { signal } = current;
  let [crumb, news] = ["", ""];
  const nameTab = () => (document.title = [news, crumb, SITE].filter(Boolean).join(" · "));
  shown = {
    path: [],
    signal,
    show(title, ...content) {
      if (signal.aborted) return;
      crumb = title === SITE ? "" : title;
      nameTab();
      document.querySelector(".crumb")?.replaceChildren(crumb);
      fill(main, ...content);
    },
    keep() {
      const [title, content] = [crumb, [...main.childNodes]];
      return () => void (content[0]?.isConnected || this.show(title, content));
    },
    flag(text) {
      news = text;
      if (!signal.aborted) nameTab();
    },
  };
  return shown;
}

function presentPath() {
  const isRoot = [ROOT, `${ROOT}index.html`].includes(location.pathname);
  if (!isRoot && !location.pathname.startsWith("/replay/")) throw noSuchPage();
  const address = isRoot ? location.hash.slice(1) : location.pathname;
  try {
    return address.split("/").filter(Boolean).map(decodeURIComponent);
  } catch {
    throw noSuchPage();
  }
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const wantsNewTab = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey || link?.target;
  if (!link || link.origin !== location.origin || link.hasAttribute("download") || wantsNewTab) return;
  event.preventDefault();
  navigate(link.href);
}
