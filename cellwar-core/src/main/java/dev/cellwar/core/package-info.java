/** The turn loop: rule sets, matches, chance and what a seat may observe. */
package dev.cellwar.core;
