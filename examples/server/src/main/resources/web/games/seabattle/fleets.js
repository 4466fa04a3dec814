/** All that the client asks the rule set before a fleet is played. */
import { findEngine, hasCode, requireEngine } from "../../device/engine.js";
import { isTemporary, request } from "../../net/api.js";
import { t } from "./messages.js";

/** @import { Options, Ship } from "./types.js" */
/** @typedef {{ options: Options, ships?: Ship[] }} Question without ships, it asks for a random fleet */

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
 * @param {boolean} onDevice whether to leave the server out
 * @returns {Promise<Ship[]>}
 */
export async function randomFleet(options, onDevice) {
  return (await ask({ options }, onDevice)).ships;
}

/**
 * Fails with a `FleetRefusal` unless the fleet is legal.
 * @param {Options} options
 * @param {Ship[]} ships
 * @param {boolean} onDevice
 */
export async function checkFleet(options, ships, onDevice) {
  await ask({ options, ships }, onDevice);
}

/**
 * @param {Question} body
 * @param {boolean} onDevice
 */
async function ask(body, onDevice) {
  if (onDevice) return askEngine(await requireEngine(), body);
  return request("/seabattle/fleets", { body }).catch(async (error) => {
    if (!isTemporary(error)) throw new FleetRefusal(error.message);
    const engine = await findEngine();
    if (engine) return askEngine(engine, body);
    throw error;
  });
}

/**
 * Places the fleet in a match that is then thrown away.
 * @param {import("cellwar-engine").Engine} engine
 * @param {Question} question
 */
async function askEngine(engine, { options, ships }) {
  let trial;
  try {
    trial = await engine.start("seabattle", { options });
    return await (ships ? trial.play(1, { type: "place", ships }) : trial.askBot(1, "random"));
  } catch (error) {
    throw hasCode(error, "Unavailable") ? error : new FleetRefusal(/** @type {Error} */ (error).message);
  } finally {
    trial?.close();
  }
}
