/** Experiments on any rule set: many games between bots, and what they show. It knows no game. */
package dev.cellwar.lab;
