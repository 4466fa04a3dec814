import { classes, fill, set, svg } from "../../ui/dom.js";
import { gridLines, MapView } from "../../ui/map.js";
import { actionsBadge, CELL, glyph, skull } from "./glyphs.js";
import { kindOf, thingsIn } from "./view.js";

/** @import { Thing, Tile, View } from "./view.js" */

/**
 * The grid and its units, for a match or a replay. A large map stays smooth because the ground is three paths
 * whatever its size, a unit's element is touched only when it changes, and marks have a layer of their own.
 */
export class Board {
  /** @type {Map<number, { element: SVGElement, look: string, place: string }>} */
  #drawn = new Map();
  #visible = svg("path", { class: "visible" });
  #known = svg("path", { class: "known" });

  /**
   * @param {Record<string, any>} options of the match
   * @param {{ whole?: boolean }} [zoom]
   */
  constructor({ width, height }, zoom) {
    const layer = (/** @type {string} */ name) =>
      svg("svg", { class: `cellwar ${name}`, viewBox: `0 0 ${width * CELL} ${height * CELL}`, "aria-hidden": true });
    const ground = fill(
      layer("ground"),
      this.#known,
      this.#visible,
      svg("path", { class: "lines", d: gridLines(width, height, CELL) }),
    );
    this.underlay = layer("underlay");
    this.units = layer("units");
    this.marks = layer("marks");
    this.map = new MapView(width, height, [ground, this.underlay, this.units, this.marks], { ...zoom, ruled: true });
    this.size = `${width}×${height}`;
    this.map.note.textContent = this.size;
  }

  /**
   * @param {View} view
   * @param {(unit: Thing) => boolean} [isSpent] whether to fade a unit that cannot act now
   */
  show(view, isSpent = () => false) {
    cover(this.#visible, view.tiles, "Visible");
    cover(this.#known, view.tiles, "LastKnown");
    const units = thingsIn(view);
    const present = new Set(units.map((unit) => unit.id));
    for (const [id, { element }] of this.#drawn) {
      if (present.has(id)) continue;
      element.remove();
      this.#drawn.delete(id);
    }
    for (const unit of units) this.#draw(unit, isSpent(unit));
  }

  /**
   * @param {Thing} unit
   * @param {boolean} spent
   */
  #draw(unit, spent) {
    let drawn = this.#drawn.get(unit.id);
    if (!drawn) {
      drawn = { element: this.units.appendChild(svg("g", { "data-id": unit.id })), look: "", place: "" };
      this.#drawn.set(unit.id, drawn);
    }
    const kind = kindOf(unit);
    const { owner, blocked, actions_left: actions = 0 } = unit;
    const className = classes(
      "unit",
      !owner && "neutral",
      spent && !blocked && "spent",
      unit.visible === false && "remembered",
    );
    const look = `${owner} ${JSON.stringify(unit.unit_type)} ${blocked} ${actions} ${className}`;
    if (look !== drawn.look) {
      set(drawn.element, { class: className, "data-seat": owner });
      fill(drawn.element, blocked ? skull() : glyph(kind, !owner), actions > 1 && actionsBadge(actions));
    }
    const { x, y } = unit.position;
    const place = `translate(${x * CELL}px, ${y * CELL}px) scale(${kind.size})`;
    if (place !== drawn.place) set(drawn.element, { "data-x": x, "data-y": y }).style.transform = place;
    Object.assign(drawn, { look, place });
  }
}

/**
 * Makes a path cover the tiles of one kind, with a rectangle for each run in a row.
 * @param {SVGPathElement} path
 * @param {Tile[][]} tiles
 * @param {"Visible" | "LastKnown"} kind
 */
function cover(path, tiles, kind) {
  const fits = (/** @type {Tile | undefined} */ tile) => typeof tile === "object" && kind in tile;
  let outline = "";
  for (const [y, row] of tiles.entries()) {
    for (let x = 0; x < row.length; x++) {
      const from = x;
      while (fits(row[x])) x++;
      if (x > from) outline += `M${from * CELL} ${y * CELL}H${x * CELL}v${CELL}H${from * CELL}z`;
    }
  }
  if (path.getAttribute("d") !== outline) path.setAttribute("d", outline);
}
