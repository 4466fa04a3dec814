/**
 * Shortest routes round fixed obstacles. It knows cells and areas, and no unit or world: a march asks
 * {@link dev.cellwar.rules.tactics.routes.Routes} for waypoints, and follows them with {@link
 * dev.cellwar.rules.tactics.routes.Steps}. Internal: not exported.
 *
 * <p>{@code Obstacles} says whether the direct way is clear. If it is not, a {@code RoomMap} says whether there
 * is any way, {@code Distances} how long it is, and a {@code RoutePlanner} which steps the rule picks. Among
 * many lone towers, a {@code WallsFirstPlanner} mostly saves the search.
 */
package dev.cellwar.rules.tactics.routes;
