/** Reading a scenario, and the battle that the engine or the server makes of it. */
import { findEngine, serverHasMore } from "../../device/engine.js";
import { request } from "../../net/api.js";
import { currentScreen } from "../../shell/router.js";
import { setting } from "../../shell/storage.js";
import { t } from "./messages.js";

/** @typedef {{ line: number, message: string }} Problem */
/** @typedef {{ error: Problem | null, warnings: Problem[], file: File | null }} Battle */

const LARGEST_KB = 256;

/** The seed belongs to the tab, so that a reload shows the same battle. */
const seed = setting("tactics.seed", 1, "sessionStorage");

/** @type {{ key: string, battle: Battle } | null} */
let latest = null;

export function drawAnotherSeed() {
  seed.set(Math.floor(Math.random() * 1e9));
}

/**
 * @param {string} text
 * @returns {Promise<Battle>}
 */
export async function runBattle(text) {
  const key = `${seed.get()} ${text}`;
  if (latest?.key === key) return latest.battle;
  const { error, warnings, replay } = await fight(withinLimit(new Blob([text])), seed.get());
  const file = replay && new File([Uint8Array.from(atob(replay), (byte) => byte.charCodeAt(0))], "battle.cwreplay");
  latest = { key, battle: { error, warnings, file } };
  return latest.battle;
}

/**
 * @param {Blob} scenario
 * @param {number} chosenSeed
 */
async function fight(scenario, chosenSeed) {
  const { signal } = currentScreen();
  const engine = await findEngine();
  if (engine) {
    const battle = await engine.battle(scenario, { seed: chosenSeed, signal });
    // A unit that the server lacks too is a slip of the pen.
    if (!battle.not_installed || !(await serverHasMore(engine, "tactics"))) return battle;
  }
  return request(`/tactics/battles?seed=${chosenSeed}`, { body: scenario });
}

/**
 * Reads a file as UTF-8, or as UTF-16 if it has that mark or begins with a zero byte and a letter.
 * @param {File} file
 */
export async function readScenario(file) {
  const bytes = new Uint8Array(await withinLimit(file).arrayBuffer());
  const isBigEndian = bytes[0] === 0xfe || bytes[0] === 0;
  const isLittleEndian = bytes[0] === 0xff || bytes[1] === 0;
  return new TextDecoder(isBigEndian ? "utf-16be" : isLittleEndian ? "utf-16le" : "utf-8").decode(bytes);
}

/** @param {Blob} scenario */
function withinLimit(scenario) {
  if (scenario.size > LARGEST_KB << 10) throw new Error(t("tooLarge", { limit: LARGEST_KB }));
  return scenario;
}
