import { translator } from "../../shell/language.js";
import { endingCauses, plainOptionLabel } from "../wording.js";

export const t = translator(
  {
    title: "Dice Thousand",
    tagline: "Roll on or bank it? Push your luck to 1000 points.",
    ruleGoal: "Be the first to bank 1000 points.",
    ruleTurn: "Click dice that score to hold them, then roll the rest or bank. A turn has three rolls.",
    ruleScore:
      "A 1 is 10 and a 5 is 5. Three alike are 10 × the face (three 1s: 100), four alike 100 + 10 × the face, five alike 1000.",
    ruleBust: "A roll in which nothing scores is a bust: the turn's points are lost.",
    ruleStrike: "A scoring roll with no lone 2, 3, 4 or 6 is a strike: you get five dice and three rolls again.",
    ruleBarrel: "From 900 you are on the barrel, and can bank only to reach 1000.",
    players: "Players",
    round: "Round {round}",
    dice: "Dice",
    turnOf: "This turn: {name}",
    rollsLeft: "Rolls left",
    sheet: "Score sheet: the barrel from {barrel}, the win at {target}",
    onBarrel: "on the barrel",
    rollDice: "Roll {n} {n|die|dice}",
    endTurn: "End the turn",
    bank: "Bank",
    bankPoints: "Bank {n}",
    hint: "Hint",
    hintRoll: "Best: hold {dice} and roll again",
    hintBank: "Best: hold {dice} and bank",
    hintEnd: "No hold reaches 1000, and no roll is left",
    pickDice: "Pick the dice to hold",
    notAHold: "These dice do not score by themselves",
    plainHold: "+{n}. Roll on, or bank?",
    strikeHold: "+{n} and a strike: all five dice come back",
    barrelHold: "+{n}. On the barrel you bank only to win",
    strike: "A strike!",
    rolled: "{name} rolls {dice}",
    held: "{name} holds {dice} for {n}",
    heldStrike: "{name} holds {dice} for {n}: a strike",
    busted: "Bust! {name} scores nothing",
    bustedPoints: "Bust! {name} loses {n}",
    banked: "{name} banks {n} and has {total}",
    fellShort: "{name} falls short on the barrel and loses {n}",
    optionTotals: "Scores start at {list}",
    optionFirst: "Player {n} moves first",
    optionPoints: "The first turn starts with {n} {n|point|points}",
    optionRolls: "The first turn has {n} {n|roll|rolls}",
    optionDice: "The first roll is fixed: {list}",
    optionFairDice: "The first roll is random",
    ruleAlone: "Bank 1000 points in as few turns as you can.",
    endBanked: "{n} points are banked",
    pickToWin: "Pick the dice to hold: this roll can win",
    winningHold: "+{n}. Bank, and you win!",
    hintWin: "Best: hold {dice} and bank to win",
    lastHold: "+{n}. That was the last roll: bank",
    shortHold: "+{n} is short of 1000, and no roll is left",
  },
  {
    title: "Тысяча на кубиках",
    tagline: "Бросить ещё или записать? Рискуйте до 1000 очков.",
    ruleGoal: "Первым запишите 1000 очков.",
    ruleTurn: "Отложите кубики, дающие очки, затем бросьте остальные или запишите набранное. В ходе три броска.",
    ruleScore:
      "Единица даёт 10, пятёрка 5. Три одинаковых дают 10 × грань (три единицы: 100), четыре — 100 + 10 × грань, пять — 1000.",
    ruleBust: "Бросок без очков — это булка: очки хода сгорают.",
    ruleStrike: "Бросок с очками и без одиночных 2, 3, 4 и 6 — небитка: снова пять кубиков и три броска.",
    ruleBarrel: "С 900 очков вы на бочке: записать можно, только дойдя до 1000.",
    players: "Игроков",
    round: "Раунд {round}",
    dice: "Кубики",
    turnOf: "За ход: {name}",
    rollsLeft: "Ещё бросков",
    sheet: "Счёт: бочка с {barrel}, победа на {target}",
    onBarrel: "на бочке",
    rollDice: "Бросить {n}",
    endTurn: "Закончить",
    bank: "Записать",
    bankPoints: "Записать {n}",
    hint: "Совет",
    hintRoll: "Лучше всего отложить {dice} и бросить",
    hintBank: "Лучше всего отложить {dice} и записать",
    hintEnd: "До 1000 не хватает, а бросков больше нет",
    pickDice: "Выберите, что отложить",
    notAHold: "Эти кубики сами по себе очков не дают",
    plainHold: "+{n}. Бросить ещё или записать?",
    strikeHold: "+{n} и небитка: снова все пять кубиков",
    barrelHold: "+{n}. На бочке записывают только победу",
    strike: "Небитка!",
    rolled: "{name} выбрасывает {dice}",
    held: "{name} откладывает {dice}: +{n}",
    heldStrike: "{name} откладывает {dice}: +{n}, небитка",
    busted: "Булка! {name} без очков",
    bustedPoints: "Булка! {name} теряет {n}",
    banked: "{name} записывает {n}, всего {total}",
    fellShort: "{name} не добирает на бочке и теряет {n}",
    optionTotals: "Начальный счёт: {list}",
    optionFirst: "Первым ходит игрок {n}",
    optionPoints: "В первом ходе уже есть {n} {n|очко|очка|очков}",
    optionRolls: "В первом ходе {n} {n|бросок|броска|бросков}",
    optionDice: "Первый бросок задан заранее: {list}",
    optionFairDice: "Первый бросок случаен",
    ruleAlone: "Запишите 1000 очков за как можно меньшее число ходов.",
    endBanked: "Записано {n} очков",
    pickToWin: "Выберите, что отложить: этим броском можно победить",
    winningHold: "+{n}. Запишите, и вы победили!",
    hintWin: "Лучше всего отложить {dice} и записать: это победа",
    lastHold: "+{n}. Бросков больше нет: записывайте",
    shortHold: "+{n}: до 1000 не хватает, а бросков больше нет",
  },
);

/**
 * @param {string} key
 * @param {any} value
 */
export function optionLabel(key, value) {
  switch (key) {
    case "totals":
      return t("optionTotals", { list: value.join(", ") || 0 });
    case "first_player":
      return t("optionFirst", { n: value });
    case "turn_points":
      return t("optionPoints", { n: value });
    case "rolls_left":
      return t("optionRolls", { n: value });
    case "dice":
      return value?.length > 0 ? t("optionDice", { list: value.join("-") }) : t("optionFairDice");
    default:
      return plainOptionLabel(key, value);
  }
}

export const endingCause = endingCauses(t, { endBanked: /^banked (?<n>\d+)$/ });

/**
 * @param {import("../../net/protocol.js").Tagged} fact
 * @param {(seat: number) => string} nameOf
 */
export function narrate(fact, nameOf) {
  const name = nameOf(fact.seat);
  switch (fact.type) {
    case "rolled":
      return t("rolled", { name, dice: fact.dice.join("-") });
    case "held":
      return t(fact.strike ? "heldStrike" : "held", { name, dice: fact.hold.join("-"), n: fact.points });
    case "busted":
      return t(fact.lost > 0 ? "bustedPoints" : "busted", { name, n: fact.lost });
    case "banked":
      return t("banked", { name, n: fact.points, total: fact.total });
    case "fell_short":
      return t("fellShort", { name, n: fact.lost });
    default:
      return "";
  }
}
