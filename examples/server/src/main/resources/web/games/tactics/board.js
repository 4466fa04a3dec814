import { classes, fill, h, keepingFocus, set, svg } from "../../ui/dom.js";
import { gridLines, MapView } from "../../ui/map.js";
import { CELL, effectMark, flame, healingGlow, healthBar, sideMark, token } from "./glyphs.js";
import { narrate, t, unitName } from "./messages.js";
import { roster } from "./roster.js";
import { followRound } from "./round.js";
import { SideColours } from "./sides.js";

/** @import { Frame } from "../../player/recording.js" */
/** @import { Cell } from "../../ui/map.js" */
/** @import { Figure } from "./round.js" */

/**
 * @typedef {object} Unit
 * @property {number} id
 * @property {string} type
 * @property {number} x
 * @property {number} y
 * @property {number} size
 * @property {boolean} flying
 * @property {number} hp
 * @property {number} starting_hp
 * @property {{ type: string, rounds_left: number }[]} effects
 * @property {number | null} team
 * @property {number | null} leader_id
 * @property {{ attribute: string, base: number, value: number }[]} modified
 */

/** @typedef {{ type: string, area: Cell & { width: number, height: number } }} CellEffect */
/** @typedef {{ width: number, height: number, units: Unit[], cell_effects: CellEffect[] }} View */

/** A map can be billions of cells wide, so only this many a side are drawn, round the action. */
const WINDOW = 48;
const LINES_TOLD = 1000;
const SURVIVORS_NAMED = 12;
const TEAMS_TOLD = 4;

/** A battle in the replay player. */
export class Battlefield {
  element = h("div");
  side = h("ul", { class: "roster panel", "aria-label": t("units") });
  #layer = { effects: svg("g"), attacks: svg("g"), units: svg("g"), fliers: svg("g"), damage: svg("g") };
  #colours = new SideColours();
  /** @type {MapView | null} */
  #map = null;
  /** The top left cell of the window. */
  #origin = { x: 0, y: 0 };
  /** @type {number | null} */
  #followed = null;
  /** @type {Map<number, SVGElement>} */
  #drawn = new Map();

  /** @param {Frame<View>} frame */
  show(frame) {
    const { view } = frame;
    const map = (this.#map ??= this.#layOut(view));
    const round = followRound(frame);
    this.#colours.meet(view.units);
    const active = round.facts
      .map((fact) => round.figures.get(fact.attacker_unit_id ?? fact.unit_id))
      .filter((unit) => unit !== undefined);
    const followed = view.units.find(({ id }) => id === this.#followed);
    const focus = followed ?? active.find((unit) => this.#inWindow(unit)) ?? active[0];
    if (focus && !this.#inWindow(focus)) this.#centreOn(focus, view);
    if (followed) map.reveal({ x: followed.x - this.#origin.x, y: followed.y - this.#origin.y });

    this.#drawUnits(view.units.filter((unit) => this.#inWindow(unit)));
    fill(
      this.#layer.effects,
      view.cell_effects.flatMap((effect) => this.#cellEffect(effect)),
    );
    this.#drawRound(round);
    keepingFocus(this.side, () =>
      fill(
        this.side,
        roster(view.units, this.#colours, this.#followed, (id) => this.#follow(id, frame)),
      ),
    );
    const whole = view.width <= WINDOW && view.height <= WINDOW;
    const count = t("alive", { n: view.units.length });
    const notes = [
      `${view.width}×${view.height}`,
      count,
      ...teamSizes(view.units),
      !whole && t("window", this.#origin),
    ];
    map.note.textContent = notes.filter(Boolean).join(" · ");
  }

  /** @param {Frame<View>} frame */
  describe(frame) {
    const { facts, figures } = followRound(frame);
    const nameOf = (/** @type {number} */ id) => `${unitName(figures.get(id)?.type ?? "unit")} ${id}`;
    const lines = facts.map((fact) => narrate(fact, nameOf)).filter(Boolean);
    return lines.length > 0 ? firstOf(lines, LINES_TOLD) : [t("quiet")];
  }

  /** @param {Frame<View>} frame */
  ending({ view: { units } }) {
    if (units.length === 0) return t("nobody");
    const names = units.map(
      ({ id, type, team }) => `${unitName(type)} ${id}${team === null ? "" : ` (${t("team", { team })})`}`,
    );
    return t("survivors", { n: Math.min(units.length, 2), list: firstOf(names, SURVIVORS_NAMED).join(", ") });
  }

  /** @param {View} view */
  #layOut({ width, height }) {
    const [columns, rows] = [Math.min(width, WINDOW), Math.min(height, WINDOW)];
    const lines = svg("path", { class: "lines", d: gridLines(columns, rows, CELL) });
    const field = svg(
      "svg",
      { class: "tactics field-of-battle", viewBox: `0 0 ${columns * CELL} ${rows * CELL}`, "aria-hidden": true },
      lines,
      Object.values(this.#layer),
    );
    const map = new MapView(columns, rows, [field], { whole: true, ruled: width <= WINDOW && height <= WINDOW });
    this.element.append(map.element);
    return map;
  }

  /** @param {Cell} cell */
  #inWindow({ x, y }) {
    return x >= this.#origin.x && y >= this.#origin.y && x < this.#origin.x + WINDOW && y < this.#origin.y + WINDOW;
  }

  /**
   * @param {Cell} cell
   * @param {View} view
   */
  #centreOn({ x, y }, { width, height }) {
    const start = (/** @type {number} */ middle, /** @type {number} */ length) =>
      Math.max(0, Math.min(middle - WINDOW / 2, length - WINDOW));
    this.#origin = { x: start(x, width), y: start(y, height) };
  }

  /**
   * Returns the drawing's coordinates of a point of the map.
   * @param {Cell} cell
   * @param {number} [inset] in cells, from its top left corner
   */
  #point({ x, y }, inset = 0) {
    return { x: (x - this.#origin.x + inset) * CELL, y: (y - this.#origin.y + inset) * CELL };
  }

  /** @param {Unit[]} units */
  #drawUnits(units) {
    const before = this.#drawn;
    this.#drawn = new Map();
    for (const unit of units) {
      // A unit keeps its element, so that it slides to its next cell.
      const element = before.get(unit.id) ?? svg("g", { "data-id": unit.id });
      const layer = unit.flying ? this.#layer.fliers : this.#layer.units;
      if (element.parentNode !== layer) layer.append(element);
      before.delete(unit.id);
      this.#drawn.set(unit.id, element);
      const { x, y } = this.#point(unit);
      const sharesCell =
        unit.flying && units.some((other) => other !== unit && other.x === unit.x && other.y === unit.y);
      const colour = this.#colours.of(unit);
      element.style.transform = `translate(${x - (sharesCell ? 4 : 0)}px, ${y - (sharesCell ? 4 : 0)}px) scale(${sharesCell ? 0.65 : unit.size})`;
      set(element, {
        class: classes("unit", unit.flying && "flying", unit.id === this.#followed && "followed"),
        "data-seat": colour,
      });
      fill(
        element,
        colour !== undefined && sideMark(),
        token(unit.type, unit.team !== null),
        healthBar(unit.hp / unit.starting_hp),
        svg("text", { class: "id", x: 1, y: 6 }, unit.id),
        unit.effects.slice(0, 1).map(({ type }) => effectMark(type)),
      );
    }
    before.forEach((element) => element.remove());
  }

  /** @param {CellEffect} effect */
  #cellEffect({ type, area }) {
    const [columns, rows] = [Math.min(area.width, WINDOW), Math.min(area.height, WINDOW)];
    return Array.from({ length: columns * rows }, (_, index) => ({
      x: area.x + (index % columns),
      y: area.y + Math.floor(index / columns),
    }))
      .filter((cell) => this.#inWindow(cell))
      .map((cell) =>
        this.#at(
          cell,
          { class: "cell-effect", "data-type": type },
          svg("rect", { width: CELL, height: CELL }),
          type === "firewall" && flame(),
        ),
      );
  }

  /**
   * Draws who came, moved, hit or healed whom and fell in this round, and what each lost and regained.
   * @param {ReturnType<typeof followRound>} round
   */
  #drawRound({ facts, figures, moves }) {
    const middle = (/** @type {Figure} */ figure) => this.#point(figure, figure.size / 2);
    /** @type {SVGElement[]} */
    const marks = moves
      .filter((ends) => ends.some((end) => this.#inWindow(end)))
      .map(([from, to]) => trail(middle(from), middle(to)));
    /** @type {Map<Figure, { lost?: number, gained?: number }>} */
    const totals = new Map();
    for (const fact of facts) {
      const subject = figures.get(fact.target_unit_id ?? fact.unit_id);
      if (!subject || !this.#inWindow(subject)) continue;
      const total = totals.get(subject) ?? {};
      totals.set(subject, total);
      if (fact.type === "unit_died") marks.push(this.#at(subject, { class: "fallen" }, token(subject.type)));
      if (fact.type === "unit_spawned" && fact.round > 0)
        marks.push(this.#at(subject, { class: "spawned" }, svg("circle", { cx: 12, cy: 12, r: 12.5 })));
      if (fact.type === "unit_healed") {
        if (total.gained === undefined) marks.push(this.#at(subject, { class: "healing" }, healingGlow(subject.size)));
        total.gained = (total.gained ?? 0) + fact.amount;
        const healer = figures.get(fact.healer_unit_id);
        if (healer && healer !== subject) marks.push(arrow("cure", middle(healer), middle(subject)));
      }
      if (fact.type !== "unit_attacked") continue;
      total.lost = (total.lost ?? 0) + fact.damage;
      const attacker = figures.get(fact.attacker_unit_id);
      if (attacker && attacker !== subject) marks.push(arrow("blow", middle(attacker), middle(subject)));
    }
    const numbers = [...totals].map(([subject, { lost, gained }]) =>
      this.#at(
        subject,
        {},
        lost !== undefined && svg("text", { class: "damage", x: 23, y: 19 }, `−${lost}`),
        gained !== undefined && svg("text", { class: "damage healed", x: 23, y: 8 }, `+${gained}`),
      ),
    );
    fill(this.#layer.attacks, marks);
    fill(this.#layer.damage, numbers);
  }

  /**
   * @param {Cell} cell
   * @param {import("../../ui/dom.js").Attributes} attributes
   * @param {import("../../ui/dom.js").Child[]} shapes
   */
  #at(cell, attributes, ...shapes) {
    const { x, y } = this.#point(cell);
    return svg("g", { transform: `translate(${x} ${y})`, ...attributes }, ...shapes);
  }

  /**
   * @param {number} id of the unit to keep in view, or of the one to let go
   * @param {Frame<View>} frame
   */
  #follow(id, frame) {
    this.#followed = this.#followed === id ? null : id;
    this.show(frame);
  }
}

/**
 * Draws a line with a head between two points, clear of the units on them.
 * @param {"blow" | "cure"} kind
 * @param {Cell} from
 * @param {Cell} to
 */
function arrow(kind, from, to) {
  const end = Math.hypot(to.x - from.x, to.y - from.y) - 10;
  const transform = `translate(${from.x} ${from.y}) rotate(${(Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI})`;
  return svg("path", { class: kind, transform, d: `M8 2H${end}m-2.5-2l2.5 2-2.5 2` });
}

/**
 * Draws the way that a unit went, be it a step, a push or a jump.
 * @param {Cell} from
 * @param {Cell} to
 */
function trail(from, to) {
  return svg("path", { class: "trail", d: `M${from.x} ${from.y}L${to.x} ${to.y}` });
}

/**
 * @param {string[]} lines
 * @param {number} most
 */
function firstOf(lines, most) {
  return lines.length > most ? [...lines.slice(0, most), t("more", { n: lines.length - most })] : lines;
}

/** @param {Unit[]} units */
function teamSizes(units) {
  /** @type {Map<number, number>} */
  const sizes = new Map();
  for (const { team } of units) if (team !== null) sizes.set(team, (sizes.get(team) ?? 0) + 1);
  if (sizes.size > TEAMS_TOLD) return [];
  return [...sizes].sort(([one], [other]) => one - other).map(([team, n]) => `${t("team", { team })}: ${n}`);
}
