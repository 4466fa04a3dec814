import { translator } from "../../shell/language.js";
import { spaced } from "../../ui/words.js";
import { endingCauses, plainOptionLabel } from "../wording.js";
import { isStandard, kindOf } from "./view.js";

export const t = translator(
  {
    tagline: "Dig in, build factories and hunt your rivals through the fog.",
    ruleGoal: "Destroy every enemy unit. On your turn each of your units acts once; then end the turn.",
    ruleInfantry:
      "Infantry steps to any neighbouring cell, destroying enemy Infantry or a Factory there. If it stays put, it digs in.",
    ruleFortification:
      "A Fortification kills its attacker, then is Infantry again. Staying raises its counter; after 3 it becomes a Factory.",
    ruleFactory: "A Factory makes new Infantry on an empty neighbouring cell. It acts after your other units.",
    ruleBlocked: "A Factory with no empty neighbour dies when you end the turn.",
    ruleFog: "Units see 1 cell around, Fortifications 2. Grey cells show what you last saw there.",
    rulePointer:
      "Click or tap a unit, then a lit cell to aim, and the same cell again to confirm. The unit's own cell means stay.",
    ruleKeys:
      "Tab picks a unit, arrows aim, Space stays, Enter confirms or ends the turn. Esc cancels, then leaves the map.",
    width: "Width",
    height: "Height",
    players: "Players",
    endTurn: "End turn",
    nextUnit: "Next unit",
    round: "Round {round}",
    units: "{n} {n|unit|units}",
    out: "out",
    pickUnit: "Pick a unit: {n} can act",
    clickToAim: "{unit}: click a lit cell, or use the arrows",
    tapToAim: "{unit}: tap a cell",
    clickToConfirm: "Click {x},{y} again, or press Enter",
    tapToConfirm: "Tap it again to confirm",
    allActed: "Every unit has acted. End the turn",
    Infantry: "Infantry",
    Fortification: "Fortification",
    Factory: "Factory",
    startingUnits: "Starting units",
    startingUnitsHelp:
      "As player:type@x,y, such as 1:infantry@1,1 2:factory@8,8. Player 0 is nobody. Plug-ins add these types:",
    inspect: "Pick anything on the map to read about it.",
    neutral: "neutral",
    lastSeen: "as last seen",
    actionsLeft: "{n} {n|action|actions} left",
    carries: "carries {list}",
    chooseAbility: "Pick one here or with the keys 1 to 9; press it again to confirm.",
    appears: "{unit} appears at {x},{y}",
    leaves: "{unit} at {x},{y} leaves the map",
    becomes: "becomes {unit}",
    actedOn: "{unit} on {from} acts on {to}",
    unitLoaded: "A unit of {name} was picked up at {x},{y}",
    unitLost: "{name} lost a unit at {x},{y}",
    playerOut: "{name} is out",
    acted: "{unit}: {from} → {to}",
    stood: "{unit} stays on {from}",
    endedTurn: "End of the turn",
    optionWidth: "A map {n} {n|cell|cells} wide",
    optionHeight: "A map {n} {n|cell|cells} high",
    optionRounds: "The match stops after round {n}",
    optionNoRounds: "No limit on rounds",
    optionUnits: "Starting units: {list}",
    optionUsualUnits: "Each player starts with one Infantry",
    ruleRounds: "If nobody has won by the end of round {n}, the match stops with no winner.",
    endLast: "Every rival was knocked out",
    endNobody: "The last units fell together",
    endRounds: "The limit of {n} {n|round|rounds} was reached",
    noPreview: "Outcome unknown. Asking again…",
  },
  {
    tagline: "Окапывайтесь, стройте заводы и ищите соперников в тумане.",
    ruleGoal: "Уничтожьте все отряды врага. За ход каждый ваш отряд действует один раз, затем ход завершают.",
    ruleInfantry:
      "Пехота шагает на любую соседнюю клетку и уничтожает там пехоту или завод врага. Стоя на месте, она окапывается.",
    ruleFortification:
      "Укрепление убивает напавшего и снова становится пехотой. Пока оно стоит, счётчик растёт; после 3 получается завод.",
    ruleFactory: "Завод выпускает пехоту на пустую соседнюю клетку. Он действует после остальных отрядов.",
    ruleBlocked: "Завод без пустых клеток вокруг гибнет в конце вашего хода.",
    ruleFog: "Отряды видят на 1 клетку, укрепления на 2. Серые клетки показывают то, что вы там видели.",
    rulePointer:
      "Нажмите на отряд, затем на подсвеченную клетку, и ещё раз на неё же, чтобы подтвердить. Клетка самого отряда значит «стоять».",
    ruleKeys:
      "Tab выбирает отряд, стрелки целятся, пробел значит «стоять», Enter подтверждает или завершает ход. Esc отменяет, затем уводит с карты.",
    width: "Ширина",
    height: "Высота",
    players: "Игроков",
    endTurn: "Завершить ход",
    nextUnit: "Другой отряд",
    round: "Раунд {round}",
    units: "{n} {n|отряд|отряда|отрядов}",
    out: "вне игры",
    pickUnit: "Выберите отряд: осталось {n}",
    clickToAim: "{unit}: щёлкните по подсвеченной клетке",
    tapToAim: "{unit}: коснитесь клетки",
    clickToConfirm: "Ещё щелчок по {x},{y} или Enter",
    tapToConfirm: "Коснитесь ещё раз",
    allActed: "Все отряды сходили. Завершите ход",
    Infantry: "Пехота",
    Fortification: "Укрепление",
    Factory: "Завод",
    startingUnits: "Начальные отряды",
    startingUnitsHelp:
      "В виде игрок:тип@x,y, например 1:infantry@1,1 2:factory@8,8. Игрок 0 — никто. Типы из плагинов:",
    inspect: "Выберите что-нибудь на карте, чтобы узнать подробности.",
    neutral: "ничей",
    lastSeen: "по памяти",
    actionsLeft: "в запасе {n} {n|действие|действия|действий}",
    carries: "везёт: {list}",
    chooseAbility: "Выберите здесь или клавишами 1–9; повторное нажатие подтверждает.",
    appears: "{unit} появится на {x},{y}",
    leaves: "{unit} исчезнет с {x},{y}",
    becomes: "превратится в {unit}",
    actedOn: "{unit} с {from} действует на {to}",
    unitLoaded: "{name}: отряд погружен на {x},{y}",
    unitLost: "{name} теряет отряд на {x},{y}",
    playerOut: "{name} выбывает",
    acted: "{unit}: {from} → {to}",
    stood: "{unit} стоит на {from}",
    endedTurn: "Конец хода",
    optionWidth: "Ширина карты: {n} {n|клетка|клетки|клеток}",
    optionHeight: "Высота карты: {n} {n|клетка|клетки|клеток}",
    optionRounds: "Партия остановится после раунда {n}",
    optionNoRounds: "Число раундов не ограничено",
    optionUnits: "Начальные отряды: {list}",
    optionUsualUnits: "У каждого вначале одна пехота",
    ruleRounds: "Если к концу раунда {n} никто не победит, партия остановится без победителя.",
    endLast: "Все соперники разбиты",
    endNobody: "Последние отряды погибли одновременно",
    endRounds: "Достигнут предел: {n} {n|раунд|раунда|раундов}",
    noPreview: "Исход неизвестен. Узнаём…",
  },
);

/**
 * @param {string} key
 * @param {any} value
 */
export function optionLabel(key, value) {
  switch (key) {
    case "width":
      return t("optionWidth", { n: value });
    case "height":
      return t("optionHeight", { n: value });
    case "max_rounds":
      return t(value ? "optionRounds" : "optionNoRounds", { n: value });
    case "units":
      return t(value ? "optionUnits" : "optionUsualUnits", { list: value });
    default:
      return plainOptionLabel(key, value);
  }
}

export const endingCause = endingCauses(t, {
  endLast: /^the last player with units$/,
  endNobody: /^no units are left$/,
  endRounds: /^the limit of (?<n>\d+) rounds?$/,
});

/** @param {{ unit_type: import("./view.js").UnitType }} unit */
export function unitName(unit) {
  const { name } = kindOf(unit);
  return isStandard(name) ? t(name) : spaced(name);
}

/**
 * @param {import("../../net/protocol.js").Tagged} fact
 * @param {(seat: number) => string} nameOf
 */
export function narrate(fact, nameOf) {
  if (fact.type === "unit_lost") return t("unitLost", { name: nameOf(fact.owner), ...fact.position });
  if (fact.type === "unit_loaded") return t("unitLoaded", { name: nameOf(fact.owner), ...fact.position });
  return fact.type === "player_out" ? t("playerOut", { name: nameOf(fact.player) }) : "";
}
