import { engineRuleSet } from "../device/engine.js";
import { hasServer } from "../shell/site.js";
import { pause, request } from "./api.js";

/** @import { RuleSet } from "./protocol.js" */

/** A bad network may give no answer at all. */
const PATIENCE_MS = 3000;

/** @returns {Promise<RuleSet[]>} the server's */
export const listRuleSets = () => request("/rules");

/**
 * Returns the server's rule set, or the engine's if the server cannot be asked.
 * @param {string} id
 * @param {{ onDevice?: boolean }} [options] whether the engine's comes first
 * @returns {Promise<RuleSet | undefined>}
 */
export async function findRuleSet(id, { onDevice = false } = {}) {
  if (!hasServer) return engineRuleSet(id);
  const own = onDevice && (await engineRuleSet(id));
  if (own) return own;
  const offered = listRuleSets();
  const answers = await Promise.race([offered, pause(PATIENCE_MS)]).catch(() => false);
  return (!answers && (await engineRuleSet(id))) || (await offered).find((ruleSet) => ruleSet.id === id);
}
