package dev.cellwar.server.operations;

import io.prometheus.metrics.core.metrics.Counter;
import io.prometheus.metrics.core.metrics.GaugeWithCallback;
import io.prometheus.metrics.core.metrics.Histogram;
import io.prometheus.metrics.expositionformats.PrometheusTextFormatWriter;
import io.prometheus.metrics.model.registry.PrometheusRegistry;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.DoubleSupplier;
import java.util.function.IntSupplier;

/** One server's Prometheus metrics. Every name gets the prefix {@code cellwar_}. */
public final class Metrics {
    public static final String CONTENT_TYPE = PrometheusTextFormatWriter.CONTENT_TYPE;
    private static final String PREFIX = "cellwar_";

    private final PrometheusRegistry registry = new PrometheusRegistry();
    private final Map<String, IntSupplier> queues = new ConcurrentHashMap<>();

    public Metrics() {
        Runtime runtime = Runtime.getRuntime();
        gauge("heap_bytes", "Heap in use, garbage included", () ->
                (double) (runtime.totalMemory() - runtime.freeMemory()));
        GaugeWithCallback.builder()
                .name(PREFIX + "queue_length")
                .help("Tasks that wait for their turn")
                .labelNames("queue")
                .callback(gauge -> queues.forEach((name, length) -> gauge.call(length.getAsInt(), name)))
                .register(registry);
    }

    /** Adds a queue to {@code queue_length}. */
    public void queue(String name, IntSupplier length) {
        queues.put(name, length);
    }

    public Counter counter(String name, String help) {
        return Counter.builder()
                .name(PREFIX + name)
                .help(help)
                .withoutExemplars()
                .register(registry);
    }

    public Histogram histogram(String name, String help, String label) {
        return Histogram.builder()
                .name(PREFIX + name)
                .help(help)
                .labelNames(label)
                .classicOnly()
                .withoutExemplars()
                .register(registry);
    }

    public void gauge(String name, String help, DoubleSupplier value) {
        GaugeWithCallback.builder()
                .name(PREFIX + name)
                .help(help)
                .callback(gauge -> gauge.call(value.getAsDouble()))
                .register(registry);
    }

    public byte[] scrape() throws IOException {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        PrometheusTextFormatWriter.create().write(text, registry.scrape());
        return text.toByteArray();
    }
}
