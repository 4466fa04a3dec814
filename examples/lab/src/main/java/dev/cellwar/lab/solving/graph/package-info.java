/** Walks every move and draw of a rule set, and holds its positions as a graph. */
package dev.cellwar.lab.solving.graph;
