import { svg } from "../../ui/dom.js";
import { frame, onCell, pointer, skull, sword } from "./glyphs.js";
import { towards } from "./view.js";

/** @import { Orders } from "./orders.js" */
/** @import { Preview, View } from "./view.js" */

/**
 * Tints the cells where a unit may act.
 * @param {import("./view.js").OwnUnit} unit
 */
export function optionMarks({ position, valid_actions: vectors }) {
  const square = { x: 2, y: 2, width: 20, height: 20, rx: 2.5 };
  return vectors.map((vector) => onCell(towards(position, vector), { class: "option" }, svg("rect", square)));
}

/**
 * Draws an order in the making: the selected unit, the chosen vector and what that would do.
 * @param {Orders} orders
 * @param {View} view
 * @param {Preview | undefined} preview
 */
export function orderMarks({ unit, vector }, view, preview) {
  if (!unit) return [];
  const { position } = unit;
  const selection = onCell(position, { class: "selected" }, frame("bright"));
  if (!vector) return [selection];

  const units = [...view.my_units, ...view.other_units];
  const marksFor = (/** @type {"destroyed" | "broken" | "blocked"} */ fate, /** @type {() => SVGElement} */ picture) =>
    units
      .filter(({ id }) => preview?.[fate].includes(id))
      .map((each) => onCell(each.position, { class: `fate ${fate}` }, picture()));
  return [
    selection,
    onCell(towards(position, vector), { class: "target", "data-previewed": preview !== undefined }, frame("aimed")),
    ...marksFor("destroyed", skull),
    ...marksFor("blocked", skull),
    ...marksFor("broken", sword),
    onCell(position, {}, pointer(vector)),
  ];
}
