/**
 * One worker, asked one thing at a time. The only way to stop WebAssembly at work is to end its worker, so the page
 * keeps the requests that made each match, and a new worker is told them again.
 *
 * @typedef {{ text: string, file?: Uint8Array }} Message
 * @typedef {{ id: number, history: Message[] }} Subject
 * @typedef {{ subject?: Subject, changes?: boolean, file?: Uint8Array, signal?: AbortSignal }} Settings
 */

export class EngineError extends Error {
  /**
   * @param {string} code
   * @param {string} message
   */
  constructor(code, message) {
    super(message);
    this.name = "EngineError";
    this.code = code;
  }
}

const WORKER = new URL("worker.js", import.meta.url).href;

/** A page that requires Trusted Types starts a worker only through a policy. This one allows a single script. */
const policy = Reflect.get(globalThis, "trustedTypes")?.createPolicy("cellwar-engine", {
  createScriptURL: () => WORKER,
});

export class Channel {
  #module;
  /** @type {Worker | null} */
  #worker = null;
  /** @type {Map<number, number>} How much of each subject's history the worker has been told. */
  #told = new Map();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #closing = new AbortController();

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#module = module;
  }

  /**
   * @param {object} request
   * @param {Settings} [settings] `changes` adds the request to its subject's history, if it succeeds
   * @returns {Promise<any>}
   */
  async ask(request, { subject, changes = false, file, signal } = {}) {
    const message = { text: JSON.stringify({ ...request, id: subject?.id }), file };
    const signals = signal ? [signal, this.#closing.signal] : [this.#closing.signal];
    const answer = this.#inTurn(async () => {
      signals.forEach((each) => each.throwIfAborted());
      const told = subject ? (this.#told.get(subject.id) ?? 0) : 0;
      const value = await this.#send([...(subject?.history.slice(told) ?? []), message], signals, () => {
        if (subject) this.#told.set(subject.id, Math.max(told, subject.history.length));
      });
      if (subject && changes) this.#told.set(subject.id, subject.history.push(message));
      return value;
    });
    // A request that is still waiting for its turn gives up at once too.
    return unlessAborted(answer, signals);
  }

  /** @param {number} id */
  forget(id) {
    return this.#inTurn(async () => {
      if (this.#told.delete(id)) {
        await this.#send([{ text: JSON.stringify({ type: "close", id }) }], [this.#closing.signal], () => {});
      }
    }).catch(() => {});
  }

  close() {
    this.#closing.abort(new EngineError("BadRequest", "the engine is closed"));
    this.#dropWorker();
  }

  /**
   * @template T
   * @param {() => Promise<T>} work
   */
  #inTurn(work) {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => {});
    return result;
  }

  /**
   * Returns the answer to the last message.
   *
   * @param {Message[]} messages
   * @param {AbortSignal[]} signals
   * @param {() => void} onHeard called if the worker has taken in the others, even if it refuses the last
   */
  async #send(messages, signals, onHeard) {
    let reply;
    try {
      reply = JSON.parse(await unlessAborted(this.#post(messages), signals));
    } catch (error) {
      this.#dropWorker();
      throw error;
    }
    if (reply.error?.code === "RulesFailed") {
      // The fault may have left a change half made.
      this.#dropWorker();
    } else {
      onHeard();
    }
    if (reply.error) throw new EngineError(reply.error.code, reply.error.message);
    return reply.value;
  }

  /**
   * @param {Message[]} messages
   * @returns {Promise<string>}
   */
  #post(messages) {
    const module = this.#worker ? null : this.#module;
    const worker = (this.#worker ??= startWorker());
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = () => reject(new EngineError("Unavailable", `the worker at ${WORKER} cannot be started`));
      worker.postMessage({ module, messages });
    });
  }

  #dropWorker() {
    this.#worker?.terminate();
    this.#worker = null;
    this.#told.clear();
  }
}

function startWorker() {
  try {
    return new Worker(policy?.createScriptURL(WORKER) ?? WORKER, { type: "module" });
  } catch (error) {
    throw new EngineError("Unavailable", `the worker at ${WORKER} cannot be started: ${error}`);
  }
}

/**
 * @template T
 * @param {Promise<T>} work
 * @param {AbortSignal[]} signals
 * @returns {Promise<T>}
 */
function unlessAborted(work, signals) {
  return new Promise((resolve, reject) => {
    const done = new AbortController();
    for (const signal of signals) {
      if (signal.aborted) reject(signal.reason);
      signal.addEventListener("abort", () => reject(signal.reason), { signal: done.signal });
    }
    work.then(resolve, reject).finally(() => done.abort());
  });
}
