/** Playing a rule set in a terminal. */
package dev.cellwar.core.text;
