/** Runs on the JVM, and has TeaVM compile the engine. */
package dev.cellwar.wasm.compiler;
