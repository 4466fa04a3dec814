/**
 * Addresses. A screen lives after the `#`, as in `/#/durak`, so that any web server can serve the client. Only
 * `/replay/{id}` is a real path.
 */
import { fill } from "../ui/dom.js";
import { clearNotices } from "../ui/notices.js";
import { failure, loading } from "../ui/panels.js";

/**
 * @typedef {object} Screen
 * @property {string[]} path the parts of the address, as ["match", "abc"]
 * @property {AbortSignal} signal fires when the screen is left, or is drawn again in another language
 * @property {(title: string, ...content: import("../ui/dom.js").Child[]) => void} show does nothing once left
 */

const SITE = "CellWar";

/** @type {(screen: Screen) => unknown} */
let openScreen;
let current = new AbortController();

/** @param {(screen: Screen) => unknown} open draws the screen for an address */
export function startRouter(open) {
  openScreen = open;
  addEventListener("popstate", redraw);
  document.addEventListener("click", followLink);
  redraw();
}

/**
 * Goes to an address such as `/#/durak`.
 * @param {string} address
 * @param {{ replace?: boolean }} [options] whether Back should skip the present screen
 */
export function navigate(address, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", address);
  scrollTo(0, 0);
  document.getElementById("screen")?.focus({ preventScroll: true });
  redraw();
}

/** Draws the screen of the present address afresh. */
export async function redraw() {
  current.abort();
  clearNotices();
  current = new AbortController();
  const { signal } = current;
  /** @type {Screen["show"]} */
  const show = (title, ...content) => {
    if (signal.aborted) return;
    const crumb = title === SITE ? "" : title;
    document.title = crumb ? `${crumb} · ${SITE}` : SITE;
    document.querySelector(".crumb")?.replaceChildren(crumb);
    fill(/** @type {HTMLElement} */ (document.getElementById("screen")), ...content);
  };
  show(SITE, loading());
  try {
    const address = location.pathname.startsWith("/replay/") ? location.pathname : location.hash.slice(1);
    await openScreen({ path: address.split("/").filter(Boolean).map(decodeURIComponent), signal, show });
  } catch (error) {
    show(SITE, failure(error));
  }
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const wantsNewTab = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link || link.origin !== location.origin || link.hasAttribute("download") || wantsNewTab) return;
  event.preventDefault();
  navigate(link.href);
}
