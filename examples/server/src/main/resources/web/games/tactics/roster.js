import { h } from "../../ui/dom.js";
import { sample, token } from "./glyphs.js";
import { t, termFor, unitName } from "./messages.js";

/** @import { Unit } from "./board.js" */
/** @import { SideColours } from "./sides.js" */

const MOST_ROWS = 40;

/**
 * Lists the living units with their sides, hit points, effects and modified attributes.
 * @param {Unit[]} units
 * @param {SideColours} colours
 * @param {number | null} followed
 * @param {(id: number) => void} follow
 */
export function roster(units, colours, followed, follow) {
  const rows = units.slice(0, MOST_ROWS).map((unit) => {
    const { id, type, hp, starting_hp: full } = unit;
    const row = h(
      "button",
      { type: "button", class: "row tight", title: t("follow"), "aria-pressed": id === followed, "data-key": id },
      sample(token(type, unit.team !== null)),
      h("span", { class: "about" }, h("span", { class: "name" }, `${unitName(type)} ${id}`), tags(unit)),
      h("span", { class: "hp" }, `${hp}/${full}`),
    );
    row.addEventListener("click", () => follow(id));
    return h("li", { "data-seat": colours.of(unit) }, row);
  });
  const others = units.length - rows.length;
  const note = others > 0 ? t("more", { n: others }) : units.length === 0 && t("nobody");
  return [...rows, note && h("li", { class: "muted small" }, note)];
}

/** @param {Unit} unit */
function tags({ team, leader_id: leader, flying, effects, modified }) {
  const tag = (/** @type {string} */ text, attributes = {}) => h("span", { class: "tag", ...attributes }, text);
  return [
    team !== null && tag(t("team", { team }), { class: "tag side" }),
    leader !== null && tag(t("sideOf", { id: leader }), { class: "tag side" }),
    flying && tag(t("takesNoCell")),
    ...[...new Set(effects.map(({ type }) => type))].map((type) => tag(termFor(type), { "data-type": type })),
    ...modified.map(({ attribute, base, value }) => tag(`${termFor(attribute)} ${base} → ${value}`)),
  ];
}
