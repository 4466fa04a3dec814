import { findGame, GAMES } from "../games/catalogue.js";
import { isOut } from "../match/ending.js";
import { requireEngine } from "./engine.js";
import { t } from "./messages.js";
import { findSavedGame, saveGame } from "./store.js";

/** @import { Match as EngineMatch } from "cellwar-engine" */
/** @import { Game } from "../games/game.js" */
/** @import { Match, State } from "../net/protocol.js" */

/** @typedef {{ name: string, is_ai: boolean }} Occupant a bot goes by its own name, such as "strong" */

/** A match in the engine, and its saved copy. */
export class LocalGame {
  /** The state of each seat that a person has. */
  #states = /** @type {State[]} */ ([]);
  #revision;

  /**
   * @param {string} rules
   * @param {Record<string, unknown> | undefined} options
   * @param {Occupant[]} occupants the last also takes any further seats that the options make
   */
  static async start(rules, options, occupants) {
    const engine = await requireEngine();
    const trial = await engine.start(rules, { options });
    const { seats } = (await trial.observe()).match;
    trial.close();
    const players = Array.from({ length: seats }, (_, index) => occupants[Math.min(index, occupants.length - 1)]);
    if (players.every((player) => player.is_ai)) throw new Error(t("needsPerson"));
    const id = [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");
    return LocalGame.#of(id, 0, await engine.start(rules, { options, id, players, timed: true }));
  }

  /** @param {string} id */
  static async load(id) {
    const saved = await findSavedGame(id);
    if (!saved) throw new Error(t("noSuchGame"));
    return LocalGame.#of(id, saved.revision, await (await requireEngine()).load(saved.file, { timed: true }));
  }

  /**
   * @param {string} id
   * @param {number} revision
   * @param {EngineMatch} inEngine
   */
  static async #of(id, revision, inEngine) {
    const { match } = await inEngine.observe();
    const people = match.players.filter((player) => !player.is_ai).map((player) => player.player_id);
    const local = new LocalGame(id, revision, inEngine, await findGame(match.rules, { onDevice: true }), people);
    await local.#look();
    return local;
  }

  /**
   * @param {string} id
   * @param {number} revision
   * @param {EngineMatch} inEngine
   * @param {Game} game
   * @param {number[]} people the seats that no bot has
   */
  constructor(id, revision, inEngine, game, people) {
    this.id = id;
    this.#revision = revision;
    this.inEngine = inEngine;
    this.game = game;
    this.people = people;
  }

  /** @returns {Match} */
  get match() {
    return this.#states[0].match;
  }

  get acting() {
    return this.#states[0].acting;
  }

  /** Whether the people must not see each other's views. */
  get needsCover() {
    return this.inEngine.hasSecrets && this.people.length > 1 && !this.match.outcome;
  }

  /** @param {number} seat a person's */
  stateOf(seat) {
    return this.#states[this.people.indexOf(seat)];
  }

  /** @param {number} seat a bot's */
  botAt(seat) {
    return this.match.players[seat - 1].name;
  }

  /** @param {number} [seat] without one, any person's move will do */
  canTakeBack(seat) {
    return !this.match.outcome && this.#movesMade(seat) > 0;
  }

  /**
   * Goes back to a person's last decision. Save it afterwards.
   * @param {number} [seat] without one, to the last of anybody's
   */
  async takeBack(seat) {
    if (seat) return void (await this.inEngine.undo(seat));
    const before = this.#movesMade();
    while (this.#movesMade() === before && (await this.inEngine.undo())) await this.#look();
  }

  /**
   * Takes up a change to the match in the engine, and stores it.
   * @returns {Promise<boolean>} false if another tab has changed the game, which must then be loaded again
   */
  async save() {
    const [file] = await Promise.all([this.inEngine.save(), this.#look()]);
    const { id, acting } = this;
    const { rules, players, outcome } = this.match;
    const saved = { id, revision: this.#revision, file, savedAt: Date.now(), rules, players, acting, outcome };
    const revision = await saveGame(saved);
    this.#revision = revision ?? this.#revision;
    return revision !== null;
  }

  close() {
    this.inEngine.close();
  }

  /** @param {number} [seat] */
  #movesMade(seat) {
    return this.#states
      .filter(({ player_id: each }) => (seat ?? each) === each && !this.match.players[each - 1].left)
      .reduce((sum, state) => sum + state.moves_made, 0);
  }

  async #look() {
    const text = !GAMES.includes(this.game);
    const states = /** @type {State[]} */ (
      await Promise.all(this.people.map((seat) => this.inEngine.observe(seat, { text })))
    );
    const hasOnlyBots = !states[0].match.outcome && states.every((state) => isOut(this.game, state));
    this.#states = hasOnlyBots ? states.map(stopped) : states;
  }
}

/**
 * As on a server, a match stops once no person plays in it.
 * @param {State} state
 * @returns {State}
 */
function stopped(state) {
  const outcome = { kind: /** @type {const} */ ("unfinished"), winners: [], reason: "" };
  return { ...state, acting: [], match: { ...state.match, status: "over", stop_cause: "only_bots", outcome } };
}
