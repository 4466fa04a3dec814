import { findGame, GAMES } from "../games/catalogue.js";
import { describeCause, describeExit } from "../match/causes.js";
import { t as matchText } from "../match/messages.js";
import { describeOutcome, playerRows, withScores } from "../match/players.js";
import { fill, h, set } from "../ui/dom.js";
import { reportError } from "../ui/notices.js";
import { playerList, stage } from "../ui/panels.js";
import { t } from "./messages.js";
import { Playback } from "./playback.js";
import { Recording } from "./recording.js";
import { PlaybackControls } from "./playback-controls.js";

/** @import { Frame, PageSource } from "./recording.js" */
/** @import { ReplayBoard } from "../games/game.js" */

/** Where a replay stood when it was drawn again in place, so that a change of language does not rewind it. */
let lastPosition = { key: /** @type {unknown} */ (null), index: 0 };

/**
 * Draws the player that shows every game's replays.
 * @param {import("../shell/router.js").Screen} screen
 * @param {object} replay
 * @param {unknown} replay.key tells this replay from others
 * @param {PageSource} replay.source
 * @param {import("../ui/dom.js").Leaf[]} replay.links ways to share or save it
 * @param {boolean} [replay.autoplay]
 * @param {import("../net/protocol.js").Match} [replay.match] which knows more of departures than its replay does
 */
export async function showReplay(screen, { key, source, links, autoplay = false, match }) {
  const recording = await Recording.open(
    source,
    GAMES.map((game) => game.id),
  );
  const game = await findGame(recording.rules);
  if (screen.signal.aborted) return;
  if (match) recording.players = match.players;
  const board = game.replayBoard(recording);
  const status = h("section", { class: "status panel stack" });
  // It stands under the controls, where its coming moves neither them nor the board.
  const ending = h("p", { class: "ending", hidden: true });
  const caption = h("div", { class: "caption", tabindex: 0 });
  const playback = new Playback(recording, {
    frame(frame) {
      board.show(frame);
      const rows = playerRows(recording, undefined, [frame.player_id]).map((row) => ({
        ...row,
        // The players are listed as the match left them, which would give away its end.
        left: row.left && frame.index === recording.last,
        detail: board.detail?.(frame, row.seat),
      }));
      const listed = frame.index === recording.last ? withScores(rows, recording.result) : rows;
      const cause =
        frame.index === recording.last ? board.ending?.(frame) || describeCause(game, match ?? recording) : "";
      fill(status, headline(recording, frame, board.note?.(frame)), listed.length > 0 && playerList(listed));
      fill(ending, cause).hidden = !cause;
      fill(
        caption,
        describe(recording, board, frame)
          .filter((line) => line && !cause.includes(line))
          .map((line) => h("p", {}, line)),
      );
      set(caption, { "--needed": `${caption.scrollHeight}px` });
      status.dataset.frame = String(frame.index);
    },
    clock: () => playbackControls.refresh(),
    failure: reportError,
  });
  /** @type {PlaybackControls} */
  const playbackControls = new PlaybackControls(playback, autoplay ? "realTime" : "steps", screen.signal);
  playbackControls.element.append(ending, caption);
  const address = location.href;
  screen.signal.addEventListener("abort", () => {
    playback.pause();
    lastPosition = { key: location.href === address ? key : null, index: playback.index };
  });
  screen.show(
    t("replayOf", { game: game.title() }),
    stage({
      status,
      board: board.element,
      controls: playbackControls.element,
      side: [board.side, h("section", { class: "panel stack" }, links)],
    }),
  );
  playback.jump(lastPosition.key === key ? lastPosition.index : 0);
  if (autoplay) playback.play();
}

/**
 * @param {Recording} recording
 * @param {Frame} frame
 * @param {string} [note]
 */
function headline(recording, { index, player_id: seat, round }, note) {
  const outcome = index === recording.last ? recording.outcome : null;
  const mover = seat > 0 ? recording.nameOf(seat) : t(index === 0 ? "start" : "underWay");
  return h(
    "div",
    { class: "row tight" },
    h("h1", { class: "headline grow name" }, outcome ? describeOutcome(recording.players, outcome) : mover),
    h("span", { class: "aside muted small" }, note || (round > 0 && t("round", { round }))),
  );
}

/**
 * @param {Recording} recording
 * @param {ReplayBoard} board
 * @param {Frame} frame
 */
function describe(recording, board, frame) {
  const name = recording.nameOf(frame.player_id);
  switch (frame.kind) {
    case "start":
      return [t("startHelp")];
    case "left":
      return [describeExit(recording.players, frame.player_id)];
    case "left_and_rollback":
      return [describeExit(recording.players, frame.player_id), matchText("rollback", { name })];
    case "rollback":
      return [t("rolledBack")];
    default:
      return board.describe(frame);
  }
}
