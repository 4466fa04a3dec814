/** The rules on this device. The engine is large, so it is loaded when it is first needed. */
import { request } from "../net/api.js";
import { hasServer } from "../shell/site.js";
import { t } from "./messages.js";

/** @import { Engine } from "cellwar-engine" */

const MODULE = new URL("../engine/cellwar.js", import.meta.url);

/** @type {Promise<Engine> | null} */
let loading = null;
let failedImports = 0;

/**
 * Fails with the reason in the player's words. Unless the browser is at fault, the next call tries again.
 * @returns {Promise<Engine>}
 */
export function requireEngine() {
  return (loading ??= load().catch((cause) => {
    if (hasCode(cause, "Unsupported")) throw new Error(t("unsupported"));
    loading = null;
    throw new Error(t("noEngine"));
  }));
}

/** Returns null where the work is left to the server. */
export function findEngine() {
  return requireEngine().catch(() => null);
}

/** @param {string} id of a rule set */
export async function engineRuleSet(id) {
  return (await findEngine())?.rules.find((ruleSet) => ruleSet.id === id);
}

/**
 * Returns whether the server can be reached and has rules that the engine lacks. If not, nothing need be sent to it.
 * @param {Engine} engine
 * @param {string} [id] of the only rule set that matters
 */
export async function serverHasMore(engine, id) {
  /** @type {Engine["rules"]} */
  const offered = hasServer ? await request("/rules").catch(() => []) : [];
  return offered.some((ruleSet) => (id ?? ruleSet.id) === ruleSet.id && engine.lacks(ruleSet).length > 0);
}

/**
 * @param {unknown} error
 * @param {string} code of an `EngineError`
 */
export function hasCode(error, code) {
  return error instanceof Error && "code" in error && error.code === code;
}

async function load() {
  // A browser remembers that an import failed, so another try needs another address.
  const module = await import(failedImports > 0 ? `${MODULE}?try=${failedImports}` : MODULE.href).catch((error) => {
    failedImports++;
    throw error;
  });
  return module.loadEngine();
}
