/** Charts as SVG, of any named figures, for the audit and the lab. It is no part of the promised API. */
package dev.cellwar.chart;
