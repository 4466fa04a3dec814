/** Runs `cellwar.wasm` for a `Channel`. TeaVM's own loader needs `eval`, so this supplies what the engine imports. */
/** @import { Message } from "./channel.js" */

const PAGE_BYTES = 65_536;
const MOST_PAGES = 32_768;
const CHUNK = 8_192;

/** @type {(message: Message) => string} */
let answer;

addEventListener("message", async (/** @type {MessageEvent} */ { data: { module, messages } }) => {
  let reply = "";
  try {
    if (module) answer = await start(module);
    for (const message of messages) reply = answer(message);
  } catch (error) {
    // A trap, or a stack or a heap that has run out.
    reply = JSON.stringify({ error: { code: "RulesFailed", message: `the engine stopped: ${error}` } });
  }
  postMessage(reply);
});

/** @param {WebAssembly.Module} module */
async function start(module) {
  let text = "";
  /** @type {Uint8Array} */
  let file = new Uint8Array();
  let position = 0;
  /** @type {number[]} */
  const chunk = [];
  let reply = "";

  function read() {
    const index = position++ - 1;
    if (index < text.length) return index < 0 ? text.length : text.charCodeAt(index);
    return index === text.length ? file.length : file[index - text.length - 1];
  }

  function flush() {
    reply += String.fromCharCode(...chunk.splice(0));
    return reply;
  }

  const { exports } = await WebAssembly.instantiate(module, {
    ...runtimeImports(module),
    cellwar: {
      read,
      write: (/** @type {number} */ code) => chunk.push(code) === CHUNK && flush(),
      now: () => performance.now(),
    },
  });
  return (/** @type {Message} */ message) => {
    [text, file, position, reply] = [message.text, message.file ?? new Uint8Array(), 0, ""];
    /** @type {() => void} */ (exports.answer)();
    return flush();
  };
}

/**
 * @param {WebAssembly.Module} module
 * @returns {any}
 */
function runtimeImports(module) {
  const [section] = WebAssembly.Module.customSections(module, "teavm.memoryRequirements");
  const { min, dataSize } = JSON.parse(new TextDecoder().decode(section));
  const constant = (/** @type {number} */ value) => new WebAssembly.Global({ value: "i32" }, value);
  const same = (/** @type {unknown} */ value) => value;
  const nothing = () => {};
  return {
    env: { memory: new WebAssembly.Memory({ initial: min, maximum: MOST_PAGES }) },
    teavmMemory: {
      heapOffset: constant(Math.ceil(dataSize / 256) * 256),
      maxSize: constant(MOST_PAGES * PAGE_BYTES - 1),
      notifyHeapResized: nothing,
    },
    // Weak references only cache class loaders and JSON keys here, so they may as well be strong.
    teavm: { createWeakRef: same, deref: same, createStringWeakRef: same, stringDeref: same },
    teavmMath: Math,
    teavmDate: { currentTimeMillis: Date.now },
    teavmConsole: { putcharStdout: nothing, putcharStderr: nothing },
  };
}
