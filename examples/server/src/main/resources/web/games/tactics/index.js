import { findRuleSet } from "../../net/rule-sets.js";
import { saveButton, showReplayFile } from "../../player/screens.js";
import { navigate, redraw } from "../../shell/router.js";
import { button } from "../../ui/controls.js";
import { h, svg } from "../../ui/dom.js";
import { cover } from "../../ui/icons.js";
import { gridLines } from "../../ui/map.js";
import { lobby } from "../../ui/panels.js";
import { Battlefield } from "./board.js";
import { Drafts } from "./drafts.js";
import { Editor } from "./editor.js";
import { CELL, effectMark, flame, healthBar, sample, token } from "./glyphs.js";
import { endingCause, optionLabel, t } from "./messages.js";
import { pluginPoints } from "./reference.js";
import { drawAnotherSeed, runBattle } from "./scenario.js";

/** @import { Screen } from "../../shell/router.js" */

const WARNINGS_SHOWN = 5;

/**
 * The rule set as its page last found it, with the units that are installed.
 * @type {import("../../net/protocol.js").RuleSet | undefined}
 */
let ruleSet;

/** @type {import("../game.js").Game} */
export const tactics = {
  id: "tactics",
  styles: new URL("tactics.css", import.meta.url),
  title: () => t("title"),
  tagline: () => t("tagline"),
  cover: drawCover,
  rules: () => [
    ["flag", t("ruleBattle")],
    [sample(token("swordsman")), t("ruleSwordsman")],
    [sample(token("hunter")), t("ruleHunter")],
    [sample(token("mage")), t("ruleMage")],
    [sample(token("tower")), t("ruleTower")],
    [sample(token("raven")), t("ruleRaven")],
    ["target", t("ruleMarch")],
    ["shield", t("ruleTeam")],
    ["star", t("ruleChance")],
    ...(ruleSet ? pluginPoints(ruleSet) : []),
  ],
  optionLabel,
  endingCause,
  watch: "/#/tactics/example",
  async open(screen) {
    ruleSet = await findRuleSet("tactics");
    const drafts = new Drafts(String(ruleSet?.options.find(({ key }) => key === "scenario")?.value ?? ""));
    const page = screen.path[1];
    if (page) return watch(screen, page === "example" ? drafts.example : drafts.current, drafts);
    screen.show(t("title"), lobby(tactics, new Editor(drafts).element));
  },
  replayBoard: () => new Battlefield(),
};

/**
 * @param {Screen} screen
 * @param {string} scenario
 * @param {Drafts} drafts
 */
async function watch(screen, scenario, drafts) {
  const { file, warnings } = await runBattle(scenario);
  if (screen.signal.aborted) return;
  if (!file) return navigate("/#/tactics", { replace: true });
  const address = URL.createObjectURL(file);
  screen.signal.addEventListener("abort", () => URL.revokeObjectURL(address));
  const again = () => {
    drawAnotherSeed();
    redraw();
  };
  const edit = () => {
    drafts.replace(scenario);
    navigate("/#/tactics");
  };
  const links = [
    ...warnings.slice(0, WARNINGS_SHOWN).map((warning) => h("p", { class: "caution small" }, t("onLine", warning))),
    h("div", { class: "row even" }, button(t("edit"), edit), button(t("again"), again)),
    saveButton(address, file.name),
  ];
  await showReplayFile(screen, file, links, { autoplay: true });
}

function drawCover() {
  const at = (/** @type {number} */ x, /** @type {number} */ y, /** @type {SVGElement[]} */ shapes, size = 1) =>
    svg("g", { transform: `translate(${x * CELL} ${y * CELL}) scale(${size})` }, shapes);
  return cover(
    "tactics field-of-battle",
    svg(
      "g",
      { transform: "translate(0 4) scale(1.667)" },
      svg("path", { class: "lines", d: gridLines(9, 5, CELL), transform: `translate(0 -${CELL})` }),
      [0, 1, 2].map((y) => at(3, y, [flame()])),
      at(1, 1, [token("mage"), ...healthBar(0.9)]),
      at(4, 2, [token("swordsman"), ...healthBar(0.3), effectMark("poison")]),
      at(4, 0, [token("raven"), ...healthBar(1)]),
      at(5, 1, [token("hunter"), ...healthBar(0.7)]),
      at(6.5, 0.5, [token("tower")], 2),
    ),
  );
}
