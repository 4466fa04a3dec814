/** Bar and line charts as SVG, of any named figures. Internal: no part of the API. */
package dev.cellwar.audit.chart;
