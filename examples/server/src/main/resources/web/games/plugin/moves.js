import { button, field, form, submitButton } from "../../ui/controls.js";
import { classes, fill, h, keepingFocus } from "../../ui/dom.js";
import { capitalised, spaced } from "../../ui/words.js";
import { t } from "./messages.js";
import { isPlain, listsValues } from "./wording.js";

/** @import { State, Tagged } from "../../net/protocol.js" */
/** @import { Wording } from "./wording.js" */

const MOST_BUTTONS = 200;

/**
 * Offers a button for each move, and a field for those that are too many to list.
 * @param {(move: Tagged) => unknown} play
 * @param {Wording} wording
 */
export function moveButtons(play, wording) {
  const buttons = h("div", { class: "text-moves row" });
  const input = h("input", { type: "text", required: true, spellcheck: "false" });
  const typed = form(
    "stack",
    () => play(parsed(input.value)),
    field(t("typedMove"), input),
    submitButton(t("send"), "soft"),
  );
  return {
    element: h("div", { class: "move-panel panel stack" }, buttons, typed),
    /** @param {State} state */
    show({ moves, move_labels: labels, moves_complete: isComplete }) {
      /** @type {Map<string, HTMLElement[]>} */
      const groups = new Map();
      for (const [index, move] of moves.slice(0, MOST_BUTTONS).entries()) {
        const label = labels?.[index] ?? wording.tagged(move);
        const [heading, text] = split(move, labels?.[index], wording);
        const attributes = { class: classes("button soft", !heading && /^\p{L}{3}/u.test(text) && "worded") };
        const made = button(text, () => play(move), { ...attributes, "aria-label": label, "data-key": index });
        groups.set(heading, [...(groups.get(heading) ?? []), made]);
      }
      const rows = [...groups].map(([heading, group]) =>
        h(
          "div",
          { class: classes("row", heading && "values") },
          heading && h("span", { class: "label" }, heading),
          group,
        ),
      );
      keepingFocus(buttons, () => fill(buttons, rows));
      typed.hidden = isComplete && moves.length <= MOST_BUTTONS;
      input.value ||= moves.length > 0 ? JSON.stringify(moves[0]) : "";
    },
  };
}

/**
 * Moves that differ only in their last value share a heading, such as "Bid, quantity 2, face", and each button has
 * just that value. A move that the rule set has worded itself has no heading.
 * @param {Tagged} move
 * @param {string | undefined} label
 * @param {Wording} wording
 * @returns {[string, string]} the heading and the button's text
 */
function split(move, label, wording) {
  const { type, ...fields } = move;
  const leading = Object.entries(fields);
  const last = leading.pop();
  if (!last || !isPlain(last[1]) || (label && !listsValues(move, label))) return ["", wording.move(move, label)];
  const name = spaced(type);
  const key = name.endsWith(spaced(last[0])) ? "" : spaced(last[0]);
  const heading = [name, wording.fields(Object.fromEntries(leading)), key].filter(Boolean).join(" · ");
  return [capitalised(heading), wording.value(...last)];
}

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    throw new Error(t("notJson"));
  }
}
