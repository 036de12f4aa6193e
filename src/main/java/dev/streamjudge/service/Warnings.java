package dev.streamjudge.service;

import dev.streamjudge.io.Repeater;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** What the operator should see to. Each warning is told once when it appears, and is in {@code /health} while it holds. */
final class Warnings implements AutoCloseable {
    private final List<Supplier<List<String>>> sources = new CopyOnWriteArrayList<>();
    private final Consumer<String> notices;
    private final Repeater repeater;
    private List<String> told = List.of();

    Warnings(Consumer<String> notices) {
        this.notices = notices;
        repeater = new Repeater("tell-warnings", Duration.ofSeconds(1), this::tell);
    }

    void add(Supplier<List<String>> source) {
        sources.add(source);
        tell();
    }

    List<String> current() {
        return sources.stream().flatMap(source -> source.get().stream()).toList();
    }

    private synchronized void tell() {
        List<String> current = current();
        current.stream()
                .filter(warning -> !told.contains(warning))
                .forEach(warning -> notices.accept("warning: " + warning));
        told = current;
    }

    @Override
    public void close() {
        repeater.close();
    }
}
