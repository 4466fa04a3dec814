/**
 * Shortest routes round fixed obstacles. It knows cells and areas, and no unit or world: a march asks
 * {@link dev.cellwar.rules.tactics.routes.Routes} for waypoints, and follows them with {@link
 * dev.cellwar.rules.tactics.routes.Steps}. Internal: not exported.
 */
package dev.cellwar.rules.tactics.routes;
