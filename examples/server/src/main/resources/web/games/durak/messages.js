import { translator } from "../../shell/language.js";
import { endingCauses, plainOptionLabel } from "../wording.js";

export const t = translator(
  {
    title: "Durak",
    tagline: "Attack, defend, and don't be the one left holding cards.",
    ruleGoal: "Get rid of your cards. Once the deck has run out, the first with an empty hand wins.",
    ruleTrump: "The suit of the card under the deck is trumps: it beats every other suit.",
    ruleAttack: "The attacker leads any card, and may add cards of ranks that are on the table, up to six.",
    ruleDefence: "The defender beats each with a higher card of its suit or a trump, or else takes them all.",
    ruleBout: "Beat everything and you attack next; take, and you are attacked again. Then both draw up to six.",
    ruleControls: "The cards that you can play are raised. Click one, or use Tab and Enter.",
    deals: "Deals",
    firstBoutLimit: "First bout's cards",
    throwInAfterTake: "Cards may be added after a take",
    faces: "JQKA",
    table: "The table",
    hand: "Hand",
    deck: "Deck: {n}",
    discards: "Beaten: {n}",
    cards: "{n} {n|card|cards}",
    dealsWon: "won {n}",
    dealOf: "Deal {deal} of {deals}",
    attacks: "attacks",
    defends: "defends",
    takes: "takes",
    lead: "Lead any card",
    addOrEnd: "Add a card, or end the bout",
    nothingToAdd: "Nothing to add",
    beatOrTake: "Beat the card, or take",
    mustTake: "You cannot beat it",
    throwIn: "They take: add more if you like",
    take: "Take",
    done: "Done",
    dealt: "The trump is {card}; {name} leads",
    attacked: "{name} attacks with {card}",
    defended: "{name} beats {attack} with {card}",
    took: "{name} takes",
    pickedUp: "{name} picks up {n} {n|card|cards}",
    discarded: "All beaten: the cards are discarded",
    dealWon: "{name} wins the deal",
    dealDrawn: "The deal is drawn",
    noThrowIn: "No cards may be added after a take",
    optionFirstBout: "At most {n} {n|card|cards} in the first bout",
    optionSeries: "A series of deals",
    optionOneDeal: "A single deal",
    optionDeals: "{n} {n|deal|deals} in the series",
    optionWinnerLeads: "A deal's winner leads the next",
    optionTrumpLeads: "The lowest trump leads every deal",
    optionDeck: "The deck is not shuffled: the host chose its order",
    optionShuffled: "The deck is shuffled",
    optionPosition: "Play starts from a position that the host set up",
    optionDealt: "Play starts with a deal",
    ruleSeries: "The match is {n} {n|deal|deals}; whoever wins more of them wins it.",
    endFirstOut: "The winner ran out of cards first",
    endBothOut: "Both ran out of cards together",
    endSeries: "The series ended {won}:{lost}",
  },
  {
    title: "Дурак",
    tagline: "Ходите, отбивайтесь и не останьтесь с картами на руках.",
    ruleGoal: "Избавьтесь от карт. Когда колода кончилась, побеждает тот, кто первым остался без карт.",
    ruleTrump: "Масть карты под колодой козырная: она бьёт любую другую.",
    ruleAttack:
      "Нападающий ходит любой картой и может подкидывать карты тех достоинств, что уже на столе, всего до шести.",
    ruleDefence: "Защитник кроет каждую старшей картой той же масти или козырем, либо берёт всё.",
    ruleBout: "Отбились — ходите вы; взяли — снова ходит соперник. Затем оба добирают до шести.",
    ruleControls: "Карты, которыми можно сыграть, приподняты. Щёлкните по карте или нажмите Tab и Enter.",
    deals: "Раздач",
    firstBoutLimit: "Карт в первом заходе",
    throwInAfterTake: "Можно подкидывать вдогонку",
    faces: "ВДКТ",
    table: "Стол",
    hand: "Карты на руках",
    deck: "Колода: {n}",
    discards: "Бито: {n}",
    cards: "{n} {n|карта|карты|карт}",
    dealsWon: "побед: {n}",
    dealOf: "Раздача {deal} из {deals}",
    attacks: "нападает",
    defends: "отбивается",
    takes: "берёт",
    lead: "Ходите любой картой",
    addOrEnd: "Подкиньте или закончите",
    nothingToAdd: "Подкинуть нечего",
    beatOrTake: "Покройте или возьмите",
    mustTake: "Покрыть нечем",
    throwIn: "Соперник берёт: можно подкинуть",
    take: "Беру",
    done: "Готово",
    dealt: "Козырь {card}; ходит {name}",
    attacked: "{name} ходит {card}",
    defended: "{name} кроет {attack} картой {card}",
    took: "{name} берёт",
    pickedUp: "{name} забирает {n} {n|карту|карты|карт}",
    discarded: "Бито",
    dealWon: "{name} выигрывает раздачу",
    dealDrawn: "Раздача сыграна вничью",
    noThrowIn: "Подкидывать вдогонку нельзя",
    optionFirstBout: "В первом заходе не больше {n} {n|карты|карт|карт}",
    optionSeries: "Серия раздач",
    optionOneDeal: "Одна раздача",
    optionDeals: "В серии {n} {n|раздача|раздачи|раздач}",
    optionWinnerLeads: "Выигравший раздачу ходит первым в следующей",
    optionTrumpLeads: "В каждой раздаче первым ходит младший козырь",
    optionDeck: "Колода не тасуется: её порядок задал создатель партии",
    optionShuffled: "Колода тасуется",
    optionPosition: "Игра начнётся с позиции, которую задал создатель партии",
    optionDealt: "Игра начнётся с раздачи",
    ruleSeries: "В партии {n} {n|раздача|раздачи|раздач}; побеждает тот, кто выиграет больше.",
    endFirstOut: "У победителя раньше кончились карты",
    endBothOut: "Карты кончились у обоих сразу",
    endSeries: "Серия закончилась со счётом {won}:{lost}",
  },
);

/**
 * @param {string} key
 * @param {any} value
 */
export function optionLabel(key, value) {
  switch (key) {
    case "throw_in_after_take":
      return t(value ? "throwInAfterTake" : "noThrowIn");
    case "first_bout_limit":
      return t("optionFirstBout", { n: value });
    case "series":
      return t(value ? "optionSeries" : "optionOneDeal");
    case "deals":
      return t("optionDeals", { n: value });
    case "winner_leads":
      return t(value ? "optionWinnerLeads" : "optionTrumpLeads");
    case "deck":
      return t(value?.length > 0 ? "optionDeck" : "optionShuffled");
    case "position":
      return t(value ? "optionPosition" : "optionDealt");
    default:
      return plainOptionLabel(key, value);
  }
}

export const endingCause = endingCauses(t, {
  endFirstOut: /^ran out of cards first$/,
  endBothOut: /^both ran out of cards$/,
  endSeries: /^(?:won the series|the series ended) (?<won>\d+) to (?<lost>\d+)$/,
});
