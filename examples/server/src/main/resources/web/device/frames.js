import { findEngine, hasCode, serverHasMore } from "./engine.js";

/** Few enough to be ready at once, and more than the player reads ahead. */
const FRAMES_IN_A_PAGE = 50;

/**
 * Opens a replay on the engine until the signal fires.
 * @param {Blob} file
 * @param {AbortSignal} signal
 * @returns {Promise<import("../player/recording.js").PageSource | null>} null if it takes the server
 */
export async function framesOnDevice(file, signal) {
  const engine = await findEngine();
  if (!engine) return null;
  try {
    const replay = await engine.openReplay(file, { signal });
    if (signal.aborted) replay.close();
    signal.addEventListener("abort", () => replay.close());
    return (from, boards) =>
      replay.frames(from, { count: FRAMES_IN_A_PAGE, text: !boards.includes(replay.match.rules) });
  } catch (error) {
    const isBeyondEngine =
      hasCode(error, "Unavailable") || (hasCode(error, "NotInstalled") && (await serverHasMore(engine)));
    if (isBeyondEngine) return null;
    throw error;
  }
}
