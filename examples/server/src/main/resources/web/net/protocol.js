/** The server's messages, as `openapi.json` describes them. */

/** @typedef {"resigned" | "absent" | "timeout" | "forfeit" | "left"} Exit why a player is no longer in a match */
/** @typedef {"called_off" | "nobody_came" | "abandoned" | "only_bots" | "limit" | "rules_failed" | "operator"} Stop */
/** @typedef {{ kind: "win" | "draw" | "finished" | "unfinished", winners: number[], reason: string }} Outcome */
/** @typedef {{ type: string } & Record<string, any>} Tagged a move or a fact */
/** @typedef {{ fact: Tagged, text: string }} GameEvent */
/** @typedef {{ type: "joined" | "unseated" | "left" | "rollback", player_id: number, exit?: Exit }} Notice */
/** @typedef {{ state: State, events: GameEvent[], notices: Notice[] }} Update */
/** @typedef {{ event?: GameEvent | null, notice?: Notice | null, undone?: boolean }} JournalLine */
/** @typedef {{ player_id: number, seconds_left: number | null }} Absence */
/** @typedef {{ number: number, player_id: number, text: string, earlier: boolean }} ChatLine */
/** @typedef {{ move_seconds?: number | null, absence_seconds?: number | null }} Clock */
/** @typedef {"accept" | "decline" | "withdraw"} RematchAnswer */

/**
 * @typedef {object} Rematch
 * @property {boolean} possible
 * @property {number[]} accepted
 * @property {number | null} declined_by
 * @property {string | null} match_id
 * @property {string} [address] of the new match's screen, which a source adds
 */

/**
 * @typedef {({ type: "update" } & Update)
 *   | { type: "journal", lines: JournalLine[] }
 *   | { type: "presence", away: Absence[] }
 *   | { type: "chat", lines: ChatLine[], closed_by: number[] }
 *   | ({ type: "rematch" } & Rematch)} Message
 */

/**
 * A replay's players have only the first three.
 * @typedef {object} Player
 * @property {number} player_id
 * @property {string} name
 * @property {boolean} is_ai
 * @property {string | null} [bot] the name of a built-in bot
 * @property {boolean} [left]
 * @property {Exit | null} [exit]
 */

/**
 * @typedef {object} RuleSet
 * @property {string} id
 * @property {number} seats
 * @property {string} summary
 * @property {{ key: string, value: unknown, help: string }[]} options
 * @property {{ name: string }[]} bots
 * @property {{ name: string, description: string }[]} units
 * @property {string[]} commands
 */

/**
 * @typedef {object} Match
 * @property {string} id
 * @property {string} rules
 * @property {Record<string, any>} options
 * @property {string[]} changed_options
 * @property {number} seats
 * @property {"waiting" | "playing" | "over"} status
 * @property {Player[]} players
 * @property {Outcome | null} outcome
 * @property {number[] | null} scores
 * @property {boolean} has_own_scores
 * @property {number | null} [move_seconds]
 * @property {number | null} [absence_seconds]
 * @property {boolean} [lobby]
 * @property {boolean} [watchable]
 * @property {number | null} [host]
 * @property {number} [created_at]
 * @property {number | null} [ended_at]
 * @property {boolean} [called_off]
 * @property {Stop | null} [stop_cause]
 */

/**
 * @template [V=any]
 * @typedef {object} State
 * @property {Match} match
 * @property {number} player_id 0 for a spectator
 * @property {number[]} acting
 * @property {V} view
 * @property {string | null} text
 * @property {Tagged[]} moves
 * @property {string[] | null} move_labels
 * @property {boolean} moves_complete
 * @property {number} moves_made
 * @property {number | null} seconds_left
 * @property {string | null} [rematch_id]
 */

export {};
