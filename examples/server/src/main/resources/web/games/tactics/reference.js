import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { hasEmblem, sample, token } from "./glyphs.js";
import { t, unitName } from "./messages.js";

/**
 * Lists the units and commands that the server's plug-ins add to scenarios, if there are any.
 * @param {import("../../net/protocol.js").RuleSet} ruleSet
 */
export function pluginReference({ units, commands }) {
  const rows = [
    ...units
      .filter(({ name }) => !hasEmblem(name))
      .map(({ name, description }) =>
        h("li", {}, sample(token(name)), h("span", {}, unitName(name), h("code", {}, description))),
      ),
    ...commands.map((usage) => h("li", {}, icon("keyboard"), h("span", {}, h("code", {}, usage)))),
  ];
  const heading = h("summary", {}, icon("plus"), t("fromPlugins"));
  return (
    rows.length > 0 && h("details", { class: "reference panel" }, heading, h("ul", { class: "rules stack" }, rows))
  );
}
