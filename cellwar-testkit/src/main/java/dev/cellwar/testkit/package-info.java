/** Checks any rule set against the seven laws, on games that jqwik generates and shrinks. */
package dev.cellwar.testkit;
