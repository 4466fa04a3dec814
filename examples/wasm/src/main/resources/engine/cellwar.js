/** The engine's API. `cellwar.d.ts` documents it, and this file is checked against that. */
/** @import * as Api from "./cellwar.js" */
/** @import { Subject } from "./channel.js" */
import { Channel, EngineError } from "./channel.js";

export { EngineError };

/** A module with one empty struct type, which only a browser with Wasm GC accepts. */
const NEEDS_GC = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 3, 1, 0x5f, 0);

/** One byte past the largest replay is enough for the rules to refuse a file. */
const MOST_BYTES = 2 ** 26 + 1;

/** @type {typeof Api.loadEngine} */
export async function loadEngine() {
  const module = await compile();
  const channels = { main: new Channel(module), search: new Channel(module) };
  try {
    // The second worker starts now too, while the network is known to be there.
    const [rules] = await Promise.all(Object.values(channels).map((channel) => channel.ask({ type: "rules" })));
    return new Engine(channels, rules);
  } catch (error) {
    Object.values(channels).forEach((channel) => channel.close());
    throw error;
  }
}

async function compile() {
  if (typeof WebAssembly !== "object" || typeof Worker !== "function" || !WebAssembly.validate(NEEDS_GC)) {
    throw new EngineError("Unsupported", "this browser lacks WebAssembly with garbage collection");
  }
  const url = new URL("cellwar.wasm", import.meta.url);
  // Not streamed, since some file hosts get the type of a .wasm wrong.
  const bytes = await fetch(url)
    .then((reply) => (reply.ok ? reply.arrayBuffer() : null))
    .catch(() => null);
  if (!bytes || new TextDecoder().decode(bytes.slice(0, 4)) !== "\0asm") {
    throw new EngineError("Unavailable", `there is no engine at ${url}`);
  }
  try {
    return await WebAssembly.compile(bytes);
  } catch (error) {
    throw new EngineError("Unsupported", `this browser or page cannot run the engine: ${error}`);
  }
}

/**
 * Searches and battles have a worker of their own, so that the page can observe and play meanwhile.
 *
 * @typedef {{ main: Channel, search: Channel }} Channels
 */

/** @implements {Api.Engine} */
class Engine {
  #channels;
  #lastId = 0;

  /**
   * @param {Channels} channels
   * @param {Api.RuleSet[]} rules
   */
  constructor(channels, rules) {
    this.#channels = channels;
    this.rules = rules;
  }

  /** @type {Api.Engine["lacks"]} */
  lacks(offered) {
    const own = this.rules.find((rules) => rules.id === offered.id && rules.version >= offered.version);
    return own ? partsOf(offered).filter((part) => !partsOf(own).includes(part)) : [offered.id];
  }

  /** @type {Api.Engine["start"]} */
  async start(rules, { options = {}, seed, id, players, timed = false, signal } = {}) {
    const seated = players?.map(({ name, is_ai = false }, index) => ({ player_id: index + 1, name, is_ai }));
    const request = { type: "start", rules, options, seed: seedOf(seed), match_id: id, players: seated };
    const handle = this.#handle();
    return new Match(handle, timed, await handle.change({ ...request, at: timeOf(timed) }, undefined, signal));
  }

  /** @type {Api.Engine["load"]} */
  async load(replay, { seed, timed = false, signal } = {}) {
    const handle = this.#handle();
    const request = { type: "load", seed: seedOf(seed), at: timeOf(timed) };
    return new Match(handle, timed, await handle.change(request, await bytesOf(replay), signal));
  }

  /** @type {Api.Engine["openReplay"]} */
  async openReplay(replay, { signal } = {}) {
    const handle = this.#handle();
    const { match, length } = await handle.change({ type: "open" }, await bytesOf(replay), signal);
    return {
      match,
      length,
      frames: (from, { count, text = false } = {}) => handle.ask({ type: "frames", from, count, text }),
      close: () => handle.close(),
    };
  }

  /** @type {Api.Engine["battle"]} */
  async battle(scenario, { seed, signal } = {}) {
    const file = await bytesOf(typeof scenario === "string" ? new Blob([scenario]) : scenario);
    const answer = await this.#channels.search.ask({ type: "battle", seed: seedOf(seed) }, { file, signal });
    return { ...answer.battle, not_installed: answer.not_installed };
  }

  close() {
    this.#channels.main.close();
    this.#channels.search.close();
  }

  #handle() {
    return new Handle(this.#channels, ++this.#lastId);
  }
}

/** A match or a replay, wherever it is held. */
class Handle {
  #channels;
  /** @type {Subject} */
  #subject;
  /** @type {Promise<unknown>} */
  #lastChange = Promise.resolve();
  #closing = new AbortController();

  /**
   * @param {Channels} channels
   * @param {number} id
   */
  constructor(channels, id) {
    this.#channels = channels;
    this.#subject = { id, history: [] };
  }

  /** @param {object} request */
  ask(request) {
    return this.#channels.main.ask(request, { subject: this.#subject });
  }

  /**
   * @param {object} request
   * @param {Uint8Array} [file]
   * @param {AbortSignal} [signal]
   */
  change(request, file, signal) {
    const answer = this.#channels.main.ask(request, { subject: this.#subject, file, signal, changes: true });
    this.#lastChange = answer.catch(() => {});
    return answer;
  }

  /**
   * @param {object} request
   * @param {AbortSignal} [signal]
   */
  async search(request, signal) {
    await this.#lastChange;
    // Moves that are played while this waits for its turn are not its position.
    const subject = { id: this.#subject.id, history: [...this.#subject.history] };
    const closing = this.#closing.signal;
    return this.#channels.search.ask(request, {
      subject,
      signal: signal ? AbortSignal.any([signal, closing]) : closing,
    });
  }

  close() {
    this.#closing.abort(new EngineError("BadRequest", "this match or replay is closed"));
    void this.#channels.main.forget(this.#subject.id).then(() => {
      this.#subject.history.length = 0;
      return this.#channels.search.forget(this.#subject.id);
    });
  }
}

/** @implements {Api.Match} */
class Match {
  #handle;
  #timed;

  /**
   * @param {Handle} handle
   * @param {boolean} timed
   * @param {{ has_secrets: boolean }} begun
   */
  constructor(handle, timed, begun) {
    this.hasSecrets = begun.has_secrets;
    this.#handle = handle;
    this.#timed = timed;
  }

  /** @type {Api.Match["observe"]} */
  observe(seat, { text = false } = {}) {
    return this.#handle.ask({ type: "observe", seat, text });
  }

  /** @type {Api.Match["events"]} */
  events(seat, from = 0) {
    return this.#handle.ask({ type: "events", seat, from });
  }

  /** @type {Api.Match["play"]} */
  async play(seat, move) {
    await this.#handle.change({ type: "play", seat, move, at: timeOf(this.#timed) });
  }

  /** @type {Api.Match["leave"]} */
  async leave(seat) {
    await this.#handle.change({ type: "leave", seat, at: timeOf(this.#timed) });
  }

  /** @type {Api.Match["undo"]} */
  undo(seat) {
    return this.#handle.change({ type: "undo", seat });
  }

  /** @type {Api.Match["askBot"]} */
  async askBot(seat, bot, { seed, signal } = {}) {
    return this.#handle.search({ type: "choose", seat, bot, seed: seedOf(seed) }, signal);
  }

  /** @type {Api.Match["hint"]} */
  hint(seat, { signal } = {}) {
    return this.#handle.search({ type: "hint", seat }, signal);
  }

  /** @type {Api.Match["previews"]} */
  previews(seat, unitId, vector) {
    return this.#handle.ask({ type: "previews", seat, unit_id: unitId, vector });
  }

  /** @type {Api.Match["save"]} */
  async save(format = "message_pack") {
    const binary = atob(await this.#handle.ask({ type: "save", format }));
    return new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
  }

  close() {
    this.#handle.close();
  }
}

/** @param {Api.RuleSet} rules */
function partsOf({ units, commands, bots }) {
  return [...units.map((unit) => unit.name), ...commands, ...bots.map((bot) => bot.name)];
}

/** @param {Api.Seed} [seed] */
function seedOf(seed) {
  return String(seed ?? crypto.getRandomValues(new BigInt64Array(1))[0]);
}

/** @param {boolean} timed */
function timeOf(timed) {
  return timed ? Date.now() : 0;
}

/**
 * Copies a file, which the caller may then change.
 *
 * @param {Api.FileData} data
 */
async function bytesOf(data) {
  if (!(data instanceof Blob || data instanceof ArrayBuffer || ArrayBuffer.isView(data))) {
    throw new EngineError("BadRequest", "expected a file as a Blob, an ArrayBuffer or a typed array");
  }
  return new Uint8Array(await new Blob([/** @type {BlobPart} */ (data)]).slice(0, MOST_BYTES).arrayBuffer());
}
