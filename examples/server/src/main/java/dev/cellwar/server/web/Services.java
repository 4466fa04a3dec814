package dev.cellwar.server.web;

import dev.cellwar.server.host.Host;
import dev.cellwar.server.operations.Metrics;
import dev.cellwar.server.operations.Workers;
import dev.cellwar.server.settings.Settings;
import dev.cellwar.server.storage.Database;

/**
 * What a protocol is built on.
 *
 * @param workers threads for work that may block, and for periodic sweeps
 */
public record Services(Settings settings, Host host, Database database, Workers workers, Metrics metrics) {}
