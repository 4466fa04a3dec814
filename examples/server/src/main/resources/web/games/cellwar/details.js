/** Words for what the map cannot say of a plug-in's unit: its numbers, its choices, and what an order would change. */
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { capitalised, spaced } from "../../ui/words.js";
import { t, unitName } from "./messages.js";
import { kindOf } from "./view.js";

/** @import { Orders } from "./orders.js" */
/** @import { Change, Thing } from "./view.js" */

const CHANGES_TOLD = 6;

/**
 * @param {Thing} thing
 * @param {(seat: number) => string} nameOf
 */
export function thingDetails(thing, nameOf) {
  const { size, attributes } = kindOf(thing);
  const { owner, actions_left: actions, cargo = [] } = thing;
  const facts = [
    ...Object.entries(attributes).map(([name, value]) => `${spaced(name)} ${value}`),
    size > 1 && `${size}×${size}`,
    actions !== undefined && t("actionsLeft", { n: actions }),
    cargo.length > 0 && t("carries", { list: cargo.map((type) => unitName({ unit_type: type })).join(", ") }),
    thing.visible === false && t("lastSeen"),
  ];
  return h(
    "p",
    { class: "thing" },
    h("strong", {}, unitName(thing)),
    ` (${owner ? nameOf(owner) : t("neutral")})`,
    facts.filter(Boolean).map((fact) => ` · ${fact}`),
  );
}

/**
 * Offers the abilities along the chosen vector. The one that is pressed confirms, as the cell that is aimed at does.
 * @param {Orders} orders
 */
export function abilityButtons(orders) {
  const buttons = orders.choices
    .filter(({ ability }) => ability)
    .map((order, index) =>
      button(
        capitalised(spaced(order.ability)),
        () => (order === orders.order ? orders.confirm() : orders.choose(index)),
        {
          look: order === orders.order ? "primary" : "soft",
          "aria-pressed": order === orders.order,
          "data-key": order.ability,
        },
      ),
    );
  return [
    buttons.length > 0 && h("div", { class: "abilities row tight" }, buttons),
    buttons.length > 1 && h("p", { class: "small muted" }, t("chooseAbility")),
  ];
}

/** @param {Change[]} changes */
export function changeList(changes) {
  const lines = changes.slice(0, CHANGES_TOLD).map(describeChange);
  if (changes.length > CHANGES_TOLD) lines.push("…");
  return h(
    "ul",
    { class: "changes small muted" },
    lines.map((line) => h("li", {}, line)),
  );
}

/** @param {Change} change */
function describeChange({ before, after }) {
  if (!before) return after ? t("appears", { unit: unitName(after), ...after.position }) : "";
  if (!after) return t("leaves", { unit: unitName(before), ...before.position });
  const [was, is] = [kindOf(before), kindOf(after)];
  const [from, to] = [before, after].map(({ position: { x, y } }) => `${x},${y}`);
  const numbers = Object.entries(is.attributes)
    .filter(([name, value]) => value !== was.attributes[name])
    .map(([name, value]) => `${spaced(name)} ${was.attributes[name]} → ${value}`);
  const parts = [
    from !== to && `${from} → ${to}`,
    ...(was.name === is.name ? numbers : [t("becomes", { unit: unitName(after) })]),
    was.name === is.name && was.counter !== is.counter && `${was.counter} → ${is.counter}`,
  ];
  return `${unitName(before)}: ${parts.filter(Boolean).join(", ")}`;
}
