import { h } from "../../ui/dom.js";
import { sample, token } from "./glyphs.js";
import { t, termFor } from "./messages.js";

const MOST_ROWS = 40;

/**
 * Lists the living units with their hit points and effects.
 * @param {import("./board.js").Unit[]} units
 * @param {number | null} followed
 * @param {(id: number) => void} follow
 */
export function roster(units, followed, follow) {
  const rows = units.slice(0, MOST_ROWS).map(({ id, type, hp, starting_hp: full, effects }) => {
    const kinds = new Set(effects.map((effect) => effect.type));
    const row = h(
      "button",
      { type: "button", class: "row tight", title: t("follow"), "aria-pressed": id === followed, "data-key": id },
      sample(token(type)),
      h("span", { class: "name" }, `${termFor(type)} ${id}`),
      [...kinds].map((kind) => h("span", { class: "tag", "data-type": kind }, termFor(kind))),
      h("span", { class: "hp" }, `${hp}/${full}`),
    );
    row.addEventListener("click", () => follow(id));
    return h("li", {}, row);
  });
  const others = units.length - rows.length;
  const note = others > 0 ? t("more", { n: others }) : units.length === 0 && t("nobody");
  return [...rows, note && h("li", { class: "muted small" }, note)];
}
