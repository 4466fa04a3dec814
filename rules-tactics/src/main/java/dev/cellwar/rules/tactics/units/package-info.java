/** The five standard units. They are plug-ins like any other, and none names another. */
package dev.cellwar.rules.tactics.units;
