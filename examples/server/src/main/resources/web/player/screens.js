/** The ways into the replay player: a link, or a file. */
import { engineRuleSet } from "../device/engine.js";
import { framesOnDevice } from "../device/frames.js";
import { deviceList } from "../device/list.js";
import { matchList } from "../match/list.js";
import { t as matchText } from "../match/messages.js";
import { describeError, matchPath, request } from "../net/api.js";
import { t as common } from "../shell/messages.js";
import { navigate } from "../shell/router.js";
import { hasServer } from "../shell/site.js";
import { button, fileButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { shareLink } from "../ui/panels.js";
import { t } from "./messages.js";
import { showReplay } from "./player.js";

/** @import { Screen } from "../shell/router.js" */

const LARGEST_FILE_MB = 8;

/** The files chosen since the page was loaded. Each has an address of its own, so Back leads to the one before. */
const chosen = /** @type {Map<string, File>} */ (new Map());

/**
 * @param {Screen} screen
 * @param {string} id of a finished match
 */
export async function openReplay(screen, id) {
  /** @type {import("../net/protocol.js").Match} */
  const match = await request(matchPath(id));
  if (match.called_off) throw new Error(`${matchText("stop-called_off")}.`);
  const address = `/api${matchPath(id, "/replay")}`;
  const file = match.status === "over" && (await engineRuleSet(match.rules)) && (await download(address));
  const onDevice = file && (await framesOnDevice(file, screen.signal).catch(() => null));
  return showReplay(screen, {
    key: id,
    match,
    source: onDevice || ((from, boards) => request(matchPath(id, `/frames${query(from, boards)}`))),
    links: [shareLink(t("link"), `/replay/${encodeURIComponent(id)}`), saveButton(address, `${id}.cwreplay`)],
  });
}

/**
 * Plays a `.cwreplay` that the browser holds.
 * @param {Screen} screen
 * @param {File} file
 * @param {import("../ui/dom.js").Leaf[]} links
 * @param {{ autoplay?: boolean, key?: unknown }} [options]
 */
export async function showReplayFile(screen, file, links, options) {
  const source = (await framesOnDevice(file, screen.signal).catch(blame(file))) ?? framesOnServer(file);
  return showReplay(screen, { key: file, source, links, ...options });
}

/**
 * The server keeps no copy of a file, so it is sent with each request for frames.
 * @param {File} file
 * @returns {import("./recording.js").PageSource}
 */
function framesOnServer(file) {
  if (file.size > LARGEST_FILE_MB << 20) throw new Error(t("tooLarge", { name: file.name, limit: LARGEST_FILE_MB }));
  return (from, boards) => request(`/replays/frames${query(from, boards)}`, { body: file }).catch(blame(file));
}

/**
 * @param {number} from
 * @param {string[]} boards
 */
function query(from, boards) {
  return `?from=${from}&boards=${boards.join(",")}`;
}

/** @param {File} file */
function blame(file) {
  return (/** @type {unknown} */ error) => {
    throw new Error(`${file.name}: ${describeError(error)}`, { cause: error });
  };
}

/**
 * Returns null for any failure, which asking for the frames will then explain.
 * @param {string} address
 */
function download(address) {
  return fetch(address)
    .then((reply) => (reply.ok ? reply.blob() : null))
    .catch(() => null);
}

/**
 * Plays a file that was chosen. A reload forgets it, and asks again.
 * @param {Screen} screen
 * @param {string} key
 */
export function openChosenFile(screen, key) {
  const file = chosen.get(key);
  return file ? showReplayFile(screen, file, loadReplayButton()) : openReplayPicker(screen);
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
  screen.show(
    common("replays"),
    h(
      "div",
      { class: "narrow stack" },
      h("section", { class: "panel stack" }, intro, zone),
      hasServer && matchList(screen, { replays: true }),
      deviceList(screen, { replays: true }),
    ),
  );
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
  const key = Date.now().toString(36);
  chosen.set(key, file);
  navigate(`/#/replays/file/${key}`);
}
