/** Walks every move and draw of a rule set, and holds its positions as a graph. Internal: no part of the API. */
package dev.cellwar.lab.solving.graph;
