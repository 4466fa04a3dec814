/** All that the client asks the rule set before a fleet is played. */
import { isTemporary, request } from "../../net/api.js";
import { t } from "./messages.js";

/** @import { Options, Ship } from "./types.js" */

const CLASH = /the ships at (\S+) and (\S+) (touch|overlap)/;

/** The rules allow no such fleet, or none at all with such options. */
export class FleetRefusal extends Error {
  /** @param {string} cause in the rule set's words */
  constructor(cause) {
    const [, one, other, how] = CLASH.exec(cause) ?? [];
    super(how ? t(how === "touch" ? "shipsTouch" : "shipsOverlap", { one, other }) : t("noRoom"));
    /** The names of the ships that clash. */
    this.ships = how ? [one, other] : [];
  }
}

/**
 * @param {Options} options
 * @returns {Promise<Ship[]>}
 */
export async function randomFleet(options) {
  return (await ask({ options })).ships;
}

/**
 * Fails with a `FleetRefusal` unless the fleet is legal.
 * @param {Options} options
 * @param {Ship[]} ships
 */
export async function checkFleet(options, ships) {
  await ask({ options, ships });
}

/** @param {{ options: Options, ships?: Ship[] }} body */
function ask(body) {
  return request("/seabattle/fleets", { body }).catch((error) => {
    throw isTemporary(error) ? error : new FleetRefusal(error.message);
  });
}
