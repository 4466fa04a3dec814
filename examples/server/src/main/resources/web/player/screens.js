/** The ways into the replay player: a link, or a file. */
import { describeError, matchPath, request } from "../net/api.js";
import { t as common } from "../shell/messages.js";
import { navigate } from "../shell/router.js";
import { button, fileButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { shareLink } from "../ui/panels.js";
import { t } from "./messages.js";
import { showReplay } from "./player.js";

/** @import { Screen } from "../shell/router.js" */

const LARGEST_FILE_MB = 8;

/** @type {File | null} */
let chosen = null;

/**
 * @param {Screen} screen
 * @param {string} id of a finished match
 */
export function openReplay(screen, id) {
  return showReplay(screen, {
    key: id,
    source: (query) => request(matchPath(id, `/frames${query}`)),
    links: [
      shareLink(t("link"), `/replay/${encodeURIComponent(id)}`),
      saveButton(`/api${matchPath(id, "/replay")}`, `${id}.cwreplay`),
    ],
  });
}

/**
 * Plays a `.cwreplay` that the browser holds. The server keeps no copy, so it is sent with each request for frames.
 * @param {Screen} screen
 * @param {File} file
 * @param {import("../ui/dom.js").Leaf[]} links
 * @param {{ autoplay?: boolean }} [options]
 */
export function showReplayFile(screen, file, links, options) {
  if (file.size > LARGEST_FILE_MB << 20) throw new Error(t("tooLarge", { name: file.name, limit: LARGEST_FILE_MB }));
  const source = (/** @type {string} */ query) =>
    request(`/replays/frames${query}`, { body: file }).catch((error) => {
      throw new Error(`${file.name}: ${describeError(error)}`);
    });
  return showReplay(screen, { key: file, source, links, ...options });
}

/**
 * Plays the file that was chosen last. A reload forgets it, and asks again.
 * @param {Screen} screen
 */
export function openChosenFile(screen) {
  return chosen ? showReplayFile(screen, chosen, loadReplayButton()) : openReplayPicker(screen);
}

/** @param {Screen} screen */
export function openReplayPicker(screen) {
  const zone = h(
    "div",
    { class: "drop stack" },
    h("p", { class: "muted" }, t("dropHere")),
    loadReplayButton("primary"),
  );
  zone.addEventListener("dragleave", () => zone.classList.remove("over"));
  zone.addEventListener("dragover", (event) => {
    event.preventDefault();
    zone.classList.add("over");
  });
  zone.addEventListener("drop", (event) => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (file) choose(file);
  });
  const intro = [h("h1", {}, common("replays")), h("p", { class: "muted" }, common("replaysTagline"))];
  screen.show(common("replays"), h("section", { class: "narrow panel stack" }, intro, zone));
}

/** @param {"primary" | "soft"} [look] */
export function loadReplayButton(look) {
  return fileButton(t("load"), choose, { look });
}

/**
 * @param {string} address
 * @param {string} name of the file
 */
export function saveButton(address, name) {
  return button(t("save"), address, { icon: "download", download: name });
}

/** @param {File} file */
function choose(file) {
  chosen = file;
  navigate("/#/replays/file");
}
