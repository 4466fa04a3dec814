/** The engine: matches, replays and battles behind one call that takes and gives JSON. No part of the promised API. */
package dev.cellwar.wasm;
