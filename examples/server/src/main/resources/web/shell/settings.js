import { paceSetting } from "../match/pacer.js";
import { button, choice } from "../ui/controls.js";
import { openDialog } from "../ui/dialogs.js";
import { fill, h, keepingFocus } from "../ui/dom.js";
import { languageSetting, translator } from "./language.js";
import { t } from "./messages.js";
import { nameField } from "./player.js";
import { applyTheme, CUSTOM_COLOURS, customColours, FIRST_COLOURS, themeSetting } from "./theme.js";

const own = translator({ reset: "Reset the colours" }, { reset: "Сбросить цвета" });

/**
 * Opens the dialog for the player's name, the language, the theme and the pace. Each change takes effect at once.
 * @param {() => void} onLanguage redraws the page
 * @returns {HTMLDialogElement}
 */
export function openSettings(onLanguage) {
  const colours = h("div", { class: "colours", hidden: themeSetting.get() !== "custom" });
  const drawColours = () =>
    fill(colours, CUSTOM_COLOURS.map(colourPicker), button(own("reset"), reset, { "data-key": "reset" }));
  const reset = () => {
    customColours.set(FIRST_COLOURS);
    applyTheme();
    keepingFocus(colours, drawColours);
  };
  drawColours();
  const chooseTheme = (/** @type {string} */ theme) => {
    themeSetting.set(theme);
    colours.hidden = theme !== "custom";
    applyTheme();
  };
  const chooseLanguage = (/** @type {string} */ language) => {
    languageSetting.set(language);
    dialog.close();
    onLanguage();
    /** @type {HTMLElement | null} */ (openSettings(onLanguage).querySelector(":checked"))?.focus();
  };
  const dialog = openDialog(
    t("settings"),
    nameField(),
    choice(
      t("language"),
      [
        ["auto", t("automatic")],
        ["en", "English"],
        ["ru", "Русский"],
      ],
      languageSetting.get(),
      chooseLanguage,
    ),
    choice(
      t("theme"),
      [
        ["auto", t("automatic")],
        ["light", t("light")],
        ["dark", t("dark")],
        ["custom", t("custom")],
      ],
      themeSetting.get(),
      chooseTheme,
    ),
    colours,
    choice(
      t("pace"),
      [
        [1, t("calm")],
        [0.4, t("brisk")],
        [0, t("instant")],
      ],
      paceSetting.get(),
      paceSetting.set,
    ),
  );
  dialog.classList.add("usual-colours");
  return dialog;
}

/** @param {(typeof CUSTOM_COLOURS)[number]} name */
function colourPicker(name) {
  const input = h("input", { type: "color", value: customColours.get()[name] });
  input.addEventListener("input", () => {
    customColours.set({ ...customColours.get(), [name]: input.value });
    applyTheme();
  });
  return h("label", { class: "row tight" }, input, t(`colour-${name}`));
}
