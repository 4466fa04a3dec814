/** The server's messages, as `openapi.json` describes them. */

/** @typedef {{ player_id: number, name: string, is_ai: boolean, left?: boolean }} Player */
/** @typedef {{ kind: "win" | "draw" | "finished" | "unfinished", winners: number[], reason: string }} Outcome */
/** @typedef {{ type: string } & Record<string, any>} Tagged a move or a fact */
/** @typedef {{ fact: Tagged, text: string }} GameEvent */
/** @typedef {{ type: "joined" | "left" | "rollback", player_id: number }} Notice */
/** @typedef {{ state: State, events: GameEvent[], notices: Notice[] }} Update */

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
 */

/**
 * @template [V=any]
 * @typedef {object} State
 * @property {Match} match
 * @property {number} player_id
 * @property {number[]} acting
 * @property {V} view
 * @property {string | null} text
 * @property {Tagged[]} moves
 * @property {string[] | null} move_labels
 * @property {boolean} moves_complete
 * @property {number} moves_made
 * @property {number | null} seconds_left
 */

export {};
