/** CellWar in a terminal: the drawn map, the prompts, and moves and events in words. Internal: not exported. */
package dev.cellwar.rules.cellwar.text;
