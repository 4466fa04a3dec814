import { install } from "../app/install.js";
import { openLocalReplay } from "../device/list.js";
import { openLocalGame } from "../device/screen.js";
import { findGame, GAMES } from "../games/catalogue.js";
import { openInvitation } from "../match/invitation.js";
import { openMatch } from "../match/seat.js";
import { openWatch } from "../match/watch.js";
import { backOff, pause } from "../net/api.js";
import { openChosenFile, openReplay, openReplayPicker } from "../player/screens.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { openHome } from "./home.js";
import { applyLanguage } from "./language.js";
import { t } from "./messages.js";
import { noSuchPage, redraw, startRouter } from "./router.js";
import { openSettings } from "./settings.js";
import { applyTheme } from "./theme.js";

/** @param {import("./router.js").Screen} screen */
async function open(screen) {
  const [page, id, more] = screen.path;
  if (page === undefined) return openHome(screen);
  if (page === "match" && id) return openMatch(screen, id, more);
  if (page === "join" && id) return openInvitation(screen, id, more === "second");
  if (page === "watch" && id) return openWatch(screen, id);
  if (page === "device" && id) return more === "replay" ? openLocalReplay(screen, id) : openLocalGame(screen, id);
  if (page === "replay" && id) return openReplay(screen, id);
  if (page === "replays" && id && id !== "file") throw noSuchPage();
  if (page === "replays") return id ? openChosenFile(screen, more) : openReplayPicker(screen);
  return (await findGame(page, { onDevice: id === "device" })).open(screen);
}

function drawHeader() {
  applyLanguage();
  fill(
    /** @type {HTMLElement} */ (document.getElementById("header")),
    h("a", { class: "brand", href: "/#/" }, h("img", { src: "/icon.svg", alt: "", width: 26, height: 26 }), "CellWar"),
    h("span", { class: "crumb grow name" }),
    button(t("replays"), "/#/replays", { look: "quiet", icon: "play" }),
    button(t("settings"), () => openSettings(changeLanguage), { look: "quiet", icon: "settings" }),
  );
}

function changeLanguage() {
  drawHeader();
  redraw();
}

/** @param {URL} address */
function loadStyles(address, failures = 0) {
  return new Promise((done) => {
    const link = h("link", { rel: "stylesheet", href: address.href, onload: done, onerror: done });
    link.addEventListener("error", async () => {
      await pause(backOff(failures));
      link.remove();
      loadStyles(address, failures + 1);
    });
    document.head.append(link);
  });
}

applyTheme();
drawHeader();
await Promise.all(
  [new URL("../games/plugin/plugin.css", import.meta.url), ...GAMES.flatMap((game) => game.styles ?? [])].map(
    (address) => loadStyles(address),
  ),
);
startRouter(open);
install();
