import { translator } from "../../shell/language.js";

export const t = translator(
  {
    tagline: "A game from a plug-in on this server.",
    rule: "This game comes from a plug-in and is shown as text. On your turn, press one of the moves under it.",
    players: "Players",
    seat: "player {seat}",
    youAre: "You are player {seat}",
    wrap: "Wrap long lines",
    typedMove: "Another move, as JSON",
    send: "Make the move",
  },
  {
    tagline: "Игра из плагина на этом сервере.",
    rule: "Эта игра подключена плагином и показана текстом. В свой ход нажмите один из ходов под ней.",
    players: "Игроков",
    seat: "игрок {seat}",
    youAre: "Вы — игрок {seat}",
    wrap: "Переносить длинные строки",
    typedMove: "Другой ход, в JSON",
    send: "Сделать ход",
  },
);
