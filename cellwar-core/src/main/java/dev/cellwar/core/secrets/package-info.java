/** Secrets that are declared once, as piles and hidden values, and all that follows from them. */
package dev.cellwar.core.secrets;
