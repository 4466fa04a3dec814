import { setting } from "./storage.js";

/** The user's choice: "en", "ru", or "auto" to follow the browser. */
export const languageSetting = setting("language", "auto");

const PLURALS = { en: new Intl.PluralRules("en"), ru: new Intl.PluralRules("ru") };
const FORMS = { en: ["one", "other"], ru: ["one", "few", "many"] };

/** @type {"en" | "ru"} */
let language = "en";

/** Takes up the chosen language, or else the first of the browser's that the client speaks. */
export function applyLanguage() {
  const wanted = [languageSetting.get(), ...navigator.languages].map((tag) => tag.split("-")[0].toLowerCase());
  language = wanted.find((code) => code === "en" || code === "ru") ?? "en";
  document.documentElement.lang = language;
}

export function currentLanguage() {
  return language;
}

/**
 * Makes a function that looks a message up in the current language. The type check fails if Russian lacks a key.
 * `{name}` stands for a value, and `{n|card|cards}` for the form that fits the number n (three forms in Russian).
 * @template {Record<string, string>} M
 * @param {M} en
 * @param {Record<keyof NoInfer<M>, string>} ru
 * @returns {(key: keyof M, values?: Record<string, string | number>) => string}
 */
export function translator(en, ru) {
  return (key, values = {}) =>
    (language === "ru" ? ru[key] : en[key]).replace(/\{(\w+)(?:\|([^}]*))?\}/g, (_, name, forms) => {
      if (forms === undefined) return String(values[name]);
      return forms.split("|").at(FORMS[language].indexOf(PLURALS[language].select(Number(values[name]))));
    });
}
