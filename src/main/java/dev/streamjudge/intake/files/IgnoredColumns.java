package dev.streamjudge.intake.files;

import dev.streamjudge.io.Excerpts;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Names the columns of tables that are not read. Tables that share them get one line. */
public final class IgnoredColumns {
    private static final int MAX_LINES = 10;
    private static final int MAX_NAMES = 20;

    private final Set<List<String>> named = new HashSet<>();
    private final Consumer<String> warnings;

    public IgnoredColumns(Consumer<String> warnings) {
        this.warnings = warnings;
    }

    public synchronized void add(String table, String kind, List<String> names) {
        if (!names.isEmpty() && named.size() < MAX_LINES && named.add(names)) {
            warnings.accept(
                    kind + " of " + table + " that are ignored: " + Excerpts.list(names, MAX_NAMES, Excerpts::quote));
        }
    }
}
