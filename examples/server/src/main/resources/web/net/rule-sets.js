import { request } from "./api.js";

/** @returns {Promise<import("./protocol.js").RuleSet[]>} */
export const listRuleSets = () => request("/rules");

/** @param {string} id */
export async function findRuleSet(id) {
  return (await listRuleSets()).find((ruleSet) => ruleSet.id === id);
}
