/** Sums over games, from which summaries are computed. Internal: no part of the API. */
package dev.cellwar.audit.totals;
