import { translator } from "../../shell/language.js";
import { endingCauses, plainOptionLabel } from "../wording.js";
import { capitalised, spaced } from "../../ui/words.js";

const TERMS = /** @type {const} */ ([
  "unit",
  "swordsman",
  "hunter",
  "mage",
  "tower",
  "raven",
  "poison",
  "poison_arrows",
  "rending",
  "firewall",
]);

export const t = translator(
  {
    title: "Tactics",
    tagline: "Set out swordsmen, hunters and mages, and watch the battle play itself.",
    ruleBattle:
      "A unit fights all but its allies, acting once a round. One command a line, beginning with\nCREATE_MAP width height",
    ruleSwordsman:
      "A swordsman strikes a neighbour, at times with a rending blow.\nSPAWN_SWORDSMAN id x y hp strength [chance rending]",
    ruleHunter:
      "A hunter shoots, at times with poison that works for five rounds, and stabs when cornered.\nSPAWN_HUNTER id x y hp agility strength range [chance poison]",
    ruleMage:
      "A mage shoots, or lights a wall of fire that burns for five rounds.\nSPAWN_MAGE id x y hp spirit range chance firewall",
    ruleTower: "A tower covers 2×2 cells, shoots, and cannot be hurt.\nSPAWN_TOWER id x y hp power range",
    ruleRaven: "A raven flies two cells a round, and only shots can hit it.\nSPAWN_RAVEN id x y hp strength",
    ruleMarch: "A unit with nothing to attack walks towards its goal.\nMARCH id targetX targetY",
    ruleTeam: "Units in one team do not attack each other.\nTEAM id team",
    ruleChance: "Chances are out of 1000. Fields in brackets may be left out.",
    scenario: "Scenario",
    watch: "Watch the battle",
    load: "Load a file",
    example: "The example",
    edit: "Edit the scenario",
    again: "Fight again",
    onLine: "Line {line}: {message}",
    tooLarge: "A scenario may have at most {limit} KB here.",
    units: "Units",
    follow: "Follow this unit",
    alive: "{n} {n|unit|units}",
    window: "shown from {x},{y}",
    more: "and {n} more",
    nobody: "Nobody is left",
    quiet: "Nothing happens",
    unit: "Unit",
    swordsman: "Swordsman",
    hunter: "Hunter",
    mage: "Mage",
    tower: "Tower",
    raven: "Raven",
    poison: "poison",
    poison_arrows: "poison arrows",
    rending: "rending",
    firewall: "a firewall",
    team: "team {team}",
    sideOf: "ally of unit {id}",
    takesNoCell: "takes no cell",
    spawned: "{name} appears at {x},{y}",
    setsOut: "{name} sets out for {x},{y}",
    moved: "{name} moves to {x},{y}",
    arrived: "{name} has arrived",
    used: "{name} uses {ability}",
    hit: "{name} hits {target} for {n}",
    healed: "{name} heals {target} by {n}",
    died: "{name} dies",
    optionScenario: "A scenario of {n} {n|line|lines}",
    optionRounds: "The battle stops after round {n}",
    endLeft: "{n} {n|unit is|units are} left after round {round}",
    endTeam: "{n} {n|unit|units} of team {team} {n|is|are} left after round {round}",
    endRounds: "The battle had not ended after round {round}",
    pluginUnit: "{name}, from a plug-in.",
    pluginCommand: "A command from a plug-in.",
    bringBack: "Bring back my scenario",
    survivors: "{n|Survivor|Survivors}: {list}",
  },
  {
    title: "Тактика",
    tagline: "Расставьте мечников, охотников и магов и смотрите, как бой идёт сам.",
    ruleBattle:
      "Юнит сражается со всеми, кроме союзников, и действует раз за раунд. По команде в строке, первая —\nCREATE_MAP ширина высота",
    ruleSwordsman: "Мечник бьёт соседа, иногда рассекающим ударом.\nSPAWN_SWORDSMAN id x y hp сила [шанс рассечение]",
    ruleHunter:
      "Охотник стреляет, иногда ядом на пять раундов, а вблизи колет.\nSPAWN_HUNTER id x y hp ловкость сила дальность [шанс яд]",
    ruleMage: "Маг стреляет или зажигает стену огня на пять раундов.\nSPAWN_MAGE id x y hp дух дальность шанс огонь",
    ruleTower: "Башня занимает 2×2 клетки, стреляет и неуязвима.\nSPAWN_TOWER id x y hp мощь дальность",
    ruleRaven: "Ворон пролетает две клетки за раунд, и достать его можно только выстрелом.\nSPAWN_RAVEN id x y hp сила",
    ruleMarch: "Юнит, которому некого бить, идёт к своей цели.\nMARCH id цельX цельY",
    ruleTeam: "Юниты одной команды не нападают друг на друга.\nTEAM id команда",
    ruleChance: "Шансы задаются из 1000. Поля в скобках можно опустить.",
    scenario: "Сценарий",
    watch: "Смотреть бой",
    load: "Загрузить файл",
    example: "Пример",
    edit: "К сценарию",
    again: "Ещё бой",
    onLine: "Строка {line}: {message}",
    tooLarge: "Сценарий здесь может занимать не больше {limit} КБ.",
    units: "Юниты",
    follow: "Следить за юнитом",
    alive: "{n} {n|юнит|юнита|юнитов}",
    window: "показано от {x},{y}",
    more: "и ещё {n}",
    nobody: "Никого не осталось",
    quiet: "Ничего не происходит",
    unit: "Юнит",
    swordsman: "Мечник",
    hunter: "Охотник",
    mage: "Маг",
    tower: "Башня",
    raven: "Ворон",
    poison: "яд",
    poison_arrows: "ядовитые стрелы",
    rending: "рассечение",
    firewall: "стена огня",
    team: "команда {team}",
    sideOf: "союзник юнита {id}",
    takesNoCell: "не занимает клетку",
    spawned: "{name} появляется на {x},{y}",
    setsOut: "{name} идёт к {x},{y}",
    moved: "{name} переходит на {x},{y}",
    arrived: "{name} у цели",
    used: "{name}: {ability}",
    hit: "{name} → {target}: урон {n}",
    healed: "{name} → {target}: лечение {n}",
    died: "{name} погибает",
    optionScenario: "В сценарии {n} {n|строка|строки|строк}",
    optionRounds: "Бой остановится после раунда {n}",
    endLeft: "После раунда {round} {n|остался|осталось|осталось} {n} {n|юнит|юнита|юнитов}",
    endTeam: "После раунда {round} {n|остался|осталось|осталось} {n} {n|юнит|юнита|юнитов} команды {team}",
    endRounds: "Бой не закончился и после раунда {round}",
    pluginUnit: "{name}, из плагина.",
    pluginCommand: "Команда из плагина.",
    bringBack: "Вернуть мой сценарий",
    survivors: "{n|Выжил|Выжили|Выжили}: {list}",
  },
);

/**
 * Translates the name of a unit's type, an ability or an effect. A plug-in's stays as it is.
 * @param {string} name
 */
export function termFor(name) {
  const term = TERMS.find((each) => each === name);
  return term ? t(term) : spaced(name);
}

/** @param {string} type */
export const unitName = (type) => capitalised(termFor(type));

/**
 * @param {import("../../net/protocol.js").Tagged} fact
 * @param {(id: number) => string} nameOf
 */
export function narrate(fact, nameOf) {
  switch (fact.type) {
    case "unit_moved":
      return t("moved", { name: nameOf(fact.unit_id), x: fact.x, y: fact.y });
    case "unit_spawned":
      return t("spawned", { name: nameOf(fact.unit_id), x: fact.x, y: fact.y });
    case "march_started":
      return t("setsOut", { name: nameOf(fact.unit_id), x: fact.target_x, y: fact.target_y });
    case "march_ended":
      return t("arrived", { name: nameOf(fact.unit_id) });
    case "unit_ability_used":
      return t("used", { name: nameOf(fact.ability_unit_id), ability: termFor(fact.ability_name) });
    case "unit_attacked":
      return t("hit", { name: nameOf(fact.attacker_unit_id), target: nameOf(fact.target_unit_id), n: fact.damage });
    case "unit_healed":
      return t("healed", { name: nameOf(fact.healer_unit_id), target: nameOf(fact.target_unit_id), n: fact.amount });
    case "unit_died":
      return t("died", { name: nameOf(fact.unit_id) });
    default:
      return "";
  }
}

/**
 * @param {string} key
 * @param {any} value
 */
export function optionLabel(key, value) {
  if (key === "scenario") return t("optionScenario", { n: value.trim().split("\n").length });
  return key === "max_rounds" ? t("optionRounds", { n: value }) : plainOptionLabel(key, value);
}

export const endingCause = endingCauses(t, {
  endLeft: /^(?<n>\d+) units? left after round (?<round>\d+)$/,
  endTeam: /^(?<n>\d+) units? of team (?<team>\d+) left after round (?<round>\d+)$/,
  endRounds: /^the battle had not ended after round (?<round>\d+)$/,
});
