/** Puts failures into plain words, in the player's language. */
import { currentLanguage, translator } from "../shell/language.js";
import { optionName } from "../ui/option-names.js";
import { capitalised } from "../ui/words.js";

const REFUSALS = {
  Offline: "The server cannot be reached.",
  NoServer: "This needs a game server, and this site has none.",
  NotFound: "There is no such match. Check the link.",
  MatchFull: "Every seat in this match is taken.",
  NotStarted: "The match has not begun yet.",
  NotOver: "The replay opens once the match is over.",
  NotYourTurn: "It is not your turn.",
  GameOver: "The match is over.",
  StaleMove: "You have already moved, perhaps in another tab.",
  BadToken: "This browser holds no seat in the match.",
  ChatClosed: "The chat is closed.",
  ChatFull: "This match's chat is full.",
  NoRematch: "This match can have no rematch.",
  NotWatchable: "This match is closed to spectators.",
  TooManySpectators: "This match has as many spectators as it can take.",
  TooManyRequests: "Too many requests. Wait a moment.",
  TooManyMatches: "Too many matches are open. Finish one, or try later.",
  TooManySockets: "This match is open in too many tabs.",
  SetAside: "This match is paused until the server's operator looks at it.",
  ServerError: "Something went wrong on the server.",
  Unavailable: "The server is busy or restarting. Try again.",
};

const t = translator(
  {
    ...REFUSALS,
    InvalidAction: "The rules do not allow that move.",
    wholeNumber: "{field}: enter a whole number.",
    number: "{field}: enter a number.",
    range: "{field}: enter a number from {least} to {most}.",
    atLeast: "{field}: enter {least} or more.",
    atMost: "{field}: enter {most} or less.",
    list: "{field}: enter a list, such as [1, 2].",
    crowded: "The map is too small for so many players.",
  },
  {
    Offline: "Сервер недоступен.",
    NoServer: "Для этого нужен игровой сервер, а у этого сайта его нет.",
    NotFound: "Такой партии нет. Проверьте ссылку.",
    MatchFull: "В этой партии все места заняты.",
    NotStarted: "Партия ещё не началась.",
    NotOver: "Повтор откроется, когда партия закончится.",
    NotYourTurn: "Сейчас не ваш ход.",
    GameOver: "Партия окончена.",
    StaleMove: "Вы уже сделали ход, возможно, в другой вкладке.",
    BadToken: "У этого браузера нет места в партии.",
    ChatClosed: "Чат закрыт.",
    ChatFull: "Чат этой партии переполнен.",
    NoRematch: "У этой партии не может быть реванша.",
    NotWatchable: "Эта партия закрыта для зрителей.",
    TooManySpectators: "У этой партии уже слишком много зрителей.",
    TooManyRequests: "Слишком много запросов. Немного подождите.",
    TooManyMatches: "Открыто слишком много партий. Доиграйте одну или попробуйте позже.",
    TooManySockets: "Партия открыта в слишком многих вкладках.",
    SetAside: "Партия приостановлена, пока её не проверит администратор сервера.",
    ServerError: "На сервере что-то пошло не так.",
    Unavailable: "Сервер занят или перезапускается. Попробуйте ещё раз.",
    InvalidAction: "Правила не разрешают такой ход.",
    wholeNumber: "{field}: введите целое число.",
    number: "{field}: введите число.",
    range: "{field}: введите число от {least} до {most}.",
    atLeast: "{field}: введите не меньше {least}.",
    atMost: "{field}: введите не больше {most}.",
    list: "{field}: введите список, например [1, 2].",
    crowded: "Карта слишком мала для такого числа игроков.",
  },
);

/** What the server says of a value that does not fit, after the name of its field. */
const BAD_VALUES = /** @type {const} */ ([
  ["range", /(?:from|between|be|expected) (?<least>-?\d+) (?:to|and) (?<most>-?\d+)/],
  ["atLeast", /(?:be|expected) at least (?<least>-?\d+)(?:,|$)/],
  ["atMost", /(?:be|expected) at most (?<most>-?\d+)(?:,|$)/],
  ["wholeNumber", /expected a whole number/],
  ["number", /expected a (?:finite )?number/],
  ["list", /expected (?:a list|an array)/],
]);

/** @param {unknown} error */
export function describeError(error) {
  if (!(error instanceof Error)) return String(error);
  const { message } = error;
  const code = "code" in error ? String(error.code) : "";
  if (Object.hasOwn(REFUSALS, code)) return t(/** @type {keyof typeof REFUSALS} */ (code));
  // A rule set explains itself in English alone.
  if (code === "InvalidAction") return currentLanguage() === "en" ? capitalised(message) : t(code);
  return (code === "BadRequest" && describeBadValue(message)) || message;
}

/** @param {string} message such as "options.goal: expected a whole number of 32 bits" */
function describeBadValue(message) {
  if (/^players .* would both start at /.test(message)) return t("crowded");
  const [, key, complaint] = message.match(/^(?:\w+(?:\.|: ))*(\w+):? ((?:expected|must) .*)$/) ?? [];
  for (const [kind, form] of key ? BAD_VALUES : []) {
    const found = complaint.match(form);
    if (found) return t(kind, { field: optionName(key), ...found.groups });
  }
  return "";
}
