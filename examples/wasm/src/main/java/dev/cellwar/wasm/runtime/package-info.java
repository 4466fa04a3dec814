/** What TeaVM's class library lacks. The compiler sends the JDK's calls here; {@code shim} replaces whole classes. */
package dev.cellwar.wasm.runtime;
