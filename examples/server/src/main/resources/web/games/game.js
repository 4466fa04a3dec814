/** What a game gives the client. Each game lives in a folder of its own and is listed in `catalogue.js`. */

/** @import { Screen } from "../shell/router.js" */
/** @import { IconName } from "../ui/icons.js" */
/** @import { Table, TableHost } from "../match/table.js" */
/** @import { Outcome } from "../net/protocol.js" */
/** @import { Frame, Recording } from "../player/recording.js" */

/** How well a bot plays. */
export const LEVELS = /** @type {const} */ (["easy", "medium", "hard"]);

/** @typedef {(typeof LEVELS)[number]} Level */

/** The bot of each level in the built-in games. */
export const USUAL_BOTS = { easy: "random", medium: "basic", hard: "strong" };

/**
 * @typedef {object} Game
 * @property {string} id the rule set's id
 * @property {URL} [styles] a style sheet, loaded before the first screen
 * @property {() => string} title
 * @property {() => string} tagline one sentence for the home page
 * @property {() => SVGElement} cover see `cover` in `ui/icons.js`
 * @property {(options?: Record<string, any>) => [IconName | SVGElement, string][]} rules the points of the rules
 *   panel, which follow a match's options if given them; a second line is code
 * @property {(key: string, value: any) => string} [optionLabel] a whole phrase for one of a match's options, with no
 *   full stop; without it, see `plainOptionLabel` in `wording.js`
 * @property {(outcome: Outcome) => string} [endingCause] a sentence, with no full stop, for an ending that the rules
 *   themselves brought about; empty for any other, such as a departure
 * @property {(view: any, seat: number) => boolean} [isOut] whether the rules have knocked that player out
 * @property {(level: Level) => unknown} [playBot] starts a match at once; a game without seats has neither
 * @property {() => unknown} [playFriend] starts a match that others join by link
 * @property {(options: Record<string, any>, screen: Screen) => Promise<unknown>} [beforeSeat] is awaited before the
 *   player starts a match, joins one or agrees to a rematch, and may show a screen of its own; false cancels
 * @property {() => Promise<void>} [findSeats] saves the seats that the browser holds in some other way, before its
 *   matches are listed
 * @property {string} [watch] the address of something to watch, for a game without seats
 * @property {(screen: Screen) => unknown} open draws `/#/{id}` and every address under it
 * @property {(recording: Recording) => ReplayBoard} replayBoard
 * @property {(host: TableHost) => Table} [table] draws `/#/match/{id}`; without it, such a match is shown as text
 */

/**
 * @typedef {object} ReplayBoard
 * @property {HTMLElement} element
 * @property {(frame: Frame) => void} show draws any frame, in any order
 * @property {(frame: Frame) => string[]} describe says what the frame's move or step did
 * @property {(frame: Frame, seat: number) => string} [detail] a few words beside a player's name
 * @property {(frame: Frame) => string} [note] a few words beside the headline, in place of the round
 * @property {(frame: Frame) => string} [ending] a sentence on how the last frame stands, such as who survived
 * @property {HTMLElement} [side] a panel to put beside the board
 */
