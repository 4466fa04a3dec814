import { classes, svg } from "../../ui/dom.js";
import { frame, glyph, onCell, onThing, pointer, skull, sword } from "./glyphs.js";
import { kindOf, thingsIn, towards, vectorsOf } from "./view.js";

/** @import { Orders } from "./orders.js" */
/** @import { Preview, View } from "./view.js" */

/**
 * Tints the cells where a unit may act.
 * @param {import("./view.js").OwnUnit} unit
 */
export function optionMarks(unit) {
  const square = { x: 2, y: 2, width: 20, height: 20, rx: 2.5 };
  return vectorsOf(unit).map((vector) =>
    onCell(towards(unit.position, vector), { class: "option" }, svg("rect", square)),
  );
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
  const selection = onThing(unit, { class: "selected" }, frame("bright"));
  if (!vector) return [selection];

  const units = thingsIn(view);
  const marksFor = (/** @type {"destroyed" | "broken" | "blocked"} */ fate, /** @type {() => SVGElement} */ picture) =>
    units
      .filter(({ id }) => preview?.[fate].includes(id))
      .map((each) => onThing(each, { class: `fate ${fate}` }, picture()));
  // What a standard unit's vector does is in the rules panel; a plug-in's ability could do anything.
  const results = (preview?.ability ? preview.changes : []).flatMap(({ before, after }) =>
    after && (before?.position.x !== after.position.x || before.position.y !== after.position.y)
      ? onThing(
          after,
          { class: classes("unit result", !after.owner && "neutral"), "data-seat": after.owner },
          glyph(kindOf(after), !after.owner),
        )
      : [],
  );
  return [
    ...results,
    selection,
    onCell(towards(position, vector), { class: "target", "data-previewed": preview !== undefined }, frame("aimed")),
    // Without this, an order whose preview has not come would look safe.
    !preview && onCell(towards(position, vector), { class: "unknown" }, svg("text", { x: 12, y: 18 }, "?")),
    ...marksFor("destroyed", skull),
    ...marksFor("blocked", skull),
    ...marksFor("broken", sword),
    onCell(position, {}, pointer(vector)),
  ];
}
