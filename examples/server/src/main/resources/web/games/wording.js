/** What the games share in wording their options and endings. */
import { translator } from "../shell/language.js";
import { capitalised, spaced } from "../ui/words.js";

const LONGEST_VALUE = 80;

const t = translator(
  { yes: "yes", no: "no", none: "none", players: "{n} {n|player|players}" },
  { yes: "да", no: "нет", none: "нет", players: "{n} {n|игрок|игрока|игроков}" },
);

/**
 * Words any option by its key: what a game falls back on where it has nothing better.
 * @param {string} key
 * @param {unknown} value
 * @param {string} [help] the rule set's own line about the option
 */
export function plainOptionLabel(key, value, help = "") {
  if (key === "player_count") return t("players", { n: Number(value) });
  const words = valueInWords(value).replace(/\s+/g, " ");
  const shown = words.length > LONGEST_VALUE ? `${words.slice(0, LONGEST_VALUE)}…` : words;
  // Help begins with what the option is, and goes on to its range or an example.
  const [about] = help.split(/[,;:(]|\.(?:\s|$)/);
  const isPhrase = about.trim().includes(" ") && !/^(whether|if|from|between|true|false|\d)/i.test(about);
  return `${capitalised(isPhrase ? about.trim() : spaced(key))}: ${shown}`;
}

/**
 * Writes any JSON value on one line, without its punctuation.
 * @param {unknown} value
 * @returns {string}
 */
export function valueInWords(value) {
  if (typeof value === "boolean") return t(value ? "yes" : "no");
  if (typeof value !== "object" || value === null) return String(value ?? "") || t("none");
  const inner = (/** @type {unknown} */ part) =>
    typeof part === "object" && Object.keys(part ?? {}).length > 1 ? `(${valueInWords(part)})` : valueInWords(part);
  const parts = Array.isArray(value)
    ? value.map(inner)
    : Object.entries(value).map(([key, part]) => `${spaced(key)} ${inner(part)}`);
  return parts.join(", ") || t("none");
}

/**
 * Makes a game's `endingCause`. Rule sets give their reasons in English, so each is recognised by its form.
 * @template {string} K
 * @param {(key: K, values: Record<string, string>) => string} translate
 * @param {Partial<Record<K, RegExp>>} forms by message; a named group is one of the message's values
 * @returns {(outcome: { reason: string }) => string}
 */
export function endingCauses(translate, forms) {
  return ({ reason }) => {
    for (const [key, form] of /** @type {[K, RegExp][]} */ (Object.entries(forms))) {
      const found = reason.match(form);
      if (found) return translate(key, { ...found.groups });
    }
    return "";
  };
}
