import { navigate, currentScreen } from "../shell/router.js";
import { LocalGame } from "./local-game.js";

/**
 * Creates a game on this device, and opens it.
 * @param {string} rules
 * @param {Record<string, unknown> | undefined} options
 * @param {import("./local-game.js").Occupant[]} occupants
 */
export async function startOnDevice(rules, options, occupants) {
  const { signal } = currentScreen();
  const local = await LocalGame.start(rules, options, occupants);
  try {
    if (signal.aborted) return;
    await local.save();
    navigate(gameAddress(local.id));
  } finally {
    local.close();
  }
}

/** @param {string} id of a game on this device */
export function gameAddress(id) {
  return `/#/device/${encodeURIComponent(id)}`;
}
