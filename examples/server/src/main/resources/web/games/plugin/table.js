import { button, field, form, submitButton } from "../../ui/controls.js";
import { fill, h, keepingFocus } from "../../ui/dom.js";
import { t } from "./messages.js";

/** @import { Tagged } from "../../net/protocol.js" */

const MOST_BUTTONS = 200;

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
  return {
    element: h("div", { class: "panel stack" }, drawing.element, moves, typed),
    wantsText: true,
    show(state) {
      drawing.show(state);
      const buttons = state.moves.slice(0, MOST_BUTTONS).map((move, index) =>
        button(state.move_labels?.[index] ?? inWords(move), () => host.play(move), {
          look: "soft",
          "data-key": index,
        }),
      );
      keepingFocus(moves, () => fill(moves, buttons));
      typed.hidden = state.moves_complete && state.moves.length <= MOST_BUTTONS;
      input.value ||= state.moves.length > 0 ? JSON.stringify(state.moves[0]) : "";
    },
    narrate: ({ fact, text }) => text || inWords(fact),
  };
}

/** @returns {import("../game.js").ReplayBoard} */
export function textReplayBoard() {
  const drawing = textDrawing();
  return {
    element: h("div", { class: "panel" }, drawing.element),
    show: drawing.show,
    describe: ({ move, move_label: label, events }) => [
      label ?? (move ? inWords(move) : ""),
      ...events.map(({ text }) => text),
    ],
  };
}

function textDrawing() {
  const element = h("pre", { class: "text-board", tabindex: 0 });
  const show = (/** @type {{ view: unknown, text?: string | null }} */ { view, text }) => {
    element.textContent = text ?? JSON.stringify(view, null, 2);
  };
  return { element, show };
}

/** @param {Tagged} tagged */
function inWords({ type, ...fields }) {
  return [
    type.replaceAll("_", " "),
    ...Object.entries(fields).map(([key, value]) => `${key}=${JSON.stringify(value)}`),
  ].join(" ");
}
