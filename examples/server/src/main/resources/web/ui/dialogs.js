import { t } from "../shell/messages.js";
import { button } from "./controls.js";
import { h } from "./dom.js";

/** @import { Child } from "./dom.js" */

/**
 * Opens a modal dialog, which leaves the page when it is closed.
 * @param {string} title
 * @param {Child[]} content
 * @returns {HTMLDialogElement}
 */
export function openDialog(title, ...content) {
  const close = button(t("close"), () => dialog.close(), { look: "quiet", icon: "close", iconOnly: true });
  const heading = h("div", { class: "row tight" }, h("h2", { class: "grow" }, title), close);
  const dialog = h("dialog", { "aria-label": title }, h("div", { class: "stack" }, heading, ...content));
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Closes dialogs, as Cancel would.
 * @param {".question" | "*"} [which] the first is those of `confirmed`
 */
export function closeDialogs(which = "*") {
  document.querySelectorAll("dialog").forEach((dialog) => dialog.matches(which) && dialog.close());
}

/**
 * Asks before something that cannot be undone.
 * @param {string} question
 * @param {string} consequence
 * @param {string} yes the label of the button that agrees
 * @returns {Promise<boolean>}
 */
export function confirmed(question, consequence, yes) {
  const dialog = openDialog(
    question,
    h("p", { class: "muted" }, consequence),
    h(
      "div",
      { class: "row even" },
      button(t("cancel"), () => dialog.close()),
      button(yes, () => dialog.close("yes"), { look: "primary" }),
    ),
  );
  dialog.className = "question";
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")));
}
