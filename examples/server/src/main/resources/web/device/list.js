/** The list of the games on this device, and their replays. */
import { findGame } from "../games/catalogue.js";
import { matchRow, result } from "../match/list.js";
import { t as matchText } from "../match/messages.js";
import { describeOutcome, nameOf, namesOf } from "../match/players.js";
import { saveButton, showReplayFile } from "../player/screens.js";
import { t as common } from "../shell/messages.js";
import { navigate } from "../shell/router.js";
import { button } from "../ui/controls.js";
import { confirmed } from "../ui/dialogs.js";
import { fill, h, keepingFocus } from "../ui/dom.js";
import { capitalised, spaced } from "../ui/words.js";
import { t } from "./messages.js";
import { gameAddress } from "./start.js";
import { deleteGame, findSavedGame, followOtherTabs, savedGames } from "./store.js";

/** @import { Screen } from "../shell/router.js" */
/** @import { SavedGame } from "./store.js" */

/**
 * Makes a panel that keeps itself up to date, and is hidden while it is empty.
 * @param {Screen} screen
 * @param {{ replays?: boolean }} [options] whether to list only finished games, with links to their replays
 */
export function deviceList(screen, { replays = false } = {}) {
  const rows = h("ul", { class: "matches" });
  const element = h(
    "section",
    { class: "device-list match-list panel stack", hidden: true },
    h("h2", {}, t("onDevice")),
    rows,
  );
  const draw = async () => {
    const games = (await savedGames()).filter(({ outcome }) => outcome || !replays);
    games.sort((one, other) => Number(!!one.outcome) - Number(!!other.outcome));
    const drawn = await Promise.all(games.map((saved) => row(saved, replays, draw)));
    keepingFocus(rows, () => fill(rows, drawn));
    element.hidden = games.length === 0;
  };
  followOtherTabs(draw, screen.signal);
  draw();
  return element;
}

/**
 * @param {Screen} screen
 * @param {string} id of a game on this device
 */
export async function openLocalReplay(screen, id) {
  const saved = await findSavedGame(id);
  if (!saved) throw new Error(t("noSuchGame"));
  if (screen.signal.aborted) return;
  if (!saved.outcome) return navigate(gameAddress(id), { replace: true });
  const file = new File([saved.file], `${saved.rules}-${id}.cwreplay`);
  const address = URL.createObjectURL(file);
  screen.signal.addEventListener("abort", () => URL.revokeObjectURL(address));
  return showReplayFile(screen, file, [saveButton(address, file.name)], { key: id });
}

/**
 * @param {SavedGame} saved
 * @param {boolean} toReplay
 * @param {() => unknown} deleted
 */
async function row(saved, toReplay, deleted) {
  const { id, rules, players } = saved;
  const game = await findGame(rules, { onDevice: true }).catch(() => null);
  const title = game?.title() ?? capitalised(spaced(rules));
  const people = players.filter((player) => !player.is_ai).map((player) => player.player_id);
  const me = people.length === 1 ? people[0] : 0;
  const others = players.map((player) => player.player_id).filter((seat) => seat !== me);
  const names = namesOf(players, others);
  const remove = async () => {
    if (!(await confirmed(t("deleteQuestion"), t("deleteConsequence"), t("deleteYes")))) return;
    await deleteGame(id);
    await deleted();
  };
  return h(
    "li",
    {},
    matchRow({
      address: toReplay ? `${gameAddress(id)}/replay` : gameAddress(id),
      title,
      against: me && names ? matchText("against", { names }) : names,
      standing: standing(saved, me),
      time: saved.savedAt,
    }),
    button(t("delete", { game: title }), remove, { look: "quiet", icon: "trash", iconOnly: true, "data-key": id }),
  );
}

/**
 * @param {SavedGame} saved
 * @param {number} me the only person's seat, or 0 if there are several
 * @returns {import("../match/list.js").Standing}
 */
function standing({ players, acting, outcome }, me) {
  if (outcome) return me ? result({ outcome, players }, me) : { text: describeOutcome(players, outcome) };
  if (acting.includes(me)) return { text: common("yourTurn"), look: "turn" };
  return { text: matchText("turnOf", { name: nameOf(players, acting[0]) }) };
}
