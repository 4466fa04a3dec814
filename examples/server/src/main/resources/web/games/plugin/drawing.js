import { setting } from "../../shell/storage.js";
import { h, set } from "../../ui/dom.js";
import { t } from "./messages.js";

/** More than a phone shows at the smallest size of type. */
const WIDE_COLUMNS = 38;

const wraps = setting("plugin.wrap", true);

/** Shows a rule set's text rendering as large as it fits. Sentences want wrapping and maps do not, so that is a choice. */
export function textDrawing() {
  const text = h("pre", { class: "text-board", tabindex: 0 });
  const box = h("input", { type: "checkbox", checked: wraps.get() });
  box.addEventListener("change", () => wraps.set(box.checked));
  const wrapping = h("label", { class: "text-wrapping row tight small muted", hidden: true }, box, t("wrap"));
  // These only grow, so that the type keeps its size from move to move.
  let [columns, rows] = [1, 1];
  return {
    element: h("div", { class: "text-drawing stack" }, text, wrapping),
    /** @param {string} rendering */
    show(rendering) {
      text.textContent = rendering.trimEnd();
      const lines = text.textContent.split("\n");
      columns = lines.reduce((most, line) => Math.max(most, line.length), columns);
      rows = Math.max(rows, lines.length);
      set(text, { "--columns": columns, "--rows": rows });
      wrapping.hidden = columns <= WIDE_COLUMNS;
    },
  };
}
