import { button, field, form, submitButton } from "../../ui/controls.js";
import { fill, h, keepingFocus } from "../../ui/dom.js";
import { spaced } from "../../ui/words.js";
import { textDrawing } from "./drawing.js";
import { t } from "./messages.js";

/** @import { Tagged } from "../../net/protocol.js" */

const MOST_BUTTONS = 200;
const OTHERS_MOVE_MS = 600;

/**
 * @param {import("../../match/table.js").TableHost} host
 * @returns {import("../../match/table.js").Table}
 */
export function textTable(host) {
  const drawing = textDrawing();
  const moves = h("div", { class: "text-moves row" });
  const input = h("input", { type: "text", required: true, spellcheck: "false" });
  const typed = form(
    "stack",
    () => host.play(JSON.parse(input.value)),
    field(t("typedMove"), input),
    submitButton(t("send"), "soft"),
  );
  let hasOwnWords = false;
  return {
    element: h("div", { class: "panel stack" }, drawing.element, moves, typed),
    wantsText: true,
    show(state) {
      drawing.show(state);
      hasOwnWords = state.text !== null;
      const offered = state.moves
        .slice(0, MOST_BUTTONS)
        .map((move, index) => ({ move, index, label: state.move_labels?.[index] ?? inWords(move) }));
      const buttons = [...new Set(offered.map(({ move }) => move.type))].flatMap((type) => {
        const group = offered.filter(({ move }) => move.type === type);
        return [
          legendFor(group[0].move, group[0].label),
          ...group.map(({ move, index, label }) =>
            button(label, () => host.play(move), { look: "soft", "data-key": index }),
          ),
        ];
      });
      keepingFocus(moves, () => fill(moves, buttons));
      moves.hidden = state.match.status === "over";
      typed.hidden = state.moves_complete && state.moves.length <= MOST_BUTTONS;
      input.value ||= state.moves.length > 0 ? JSON.stringify(state.moves[0]) : "";
    },
    // A rule set with words of its own leaves out what its drawing shows.
    narrate: ({ fact, text }) => (hasOwnWords ? text : inWords(fact)),
    showForMs: ({ state }) => (state.acting.includes(state.player_id) ? 0 : OTHERS_MOVE_MS),
    statusNote: ({ player_id: seat }) => t("youAre", { seat }),
    detail: seatNumber,
  };
}

/** @returns {import("../game.js").ReplayBoard} */
export function textReplayBoard() {
  const drawing = textDrawing();
  return {
    element: h("div", { class: "panel" }, drawing.element),
    show: drawing.show,
    detail: seatNumber,
    describe: ({ move, move_label: label, events }) => [
      move && !events.some(({ fact, text }) => fact.type === "public_move" && text) ? (label ?? inWords(move)) : "",
      ...events.map(({ text }) => text),
    ],
  };
}

/**
 * Names the values of a move whose label merely lists several, such as "bid 2 6".
 * @param {Tagged} move
 * @param {string} label
 */
function legendFor({ type, ...fields }, label) {
  const names = Object.keys(fields).map((name) => `‹${spaced(name)}›`);
  const isList = names.length > 1 && label === [spaced(type), ...Object.values(fields)].join(" ");
  return isList && h("span", { class: "label" }, [spaced(type), ...names].join(" "));
}

/**
 * The rule set's own words call the players by number.
 * @param {unknown} _
 * @param {number} seat
 */
function seatNumber(_, seat) {
  return t("seat", { seat });
}

/** @param {Tagged} tagged */
function inWords({ type, ...fields }) {
  return `${spaced(type)} ${valueInWords(fields)}`.trim();
}

/**
 * @param {unknown} value
 * @returns {string}
 */
function valueInWords(value) {
  if (Array.isArray(value)) return value.map(valueInWords).join(" ");
  if (value === null || typeof value !== "object") return String(value ?? "–");
  return Object.entries(value)
    .map(([key, part]) => `${spaced(key)} ${valueInWords(part)}`)
    .join(", ");
}
