package dev.streamjudge.language.toolchain;

import dev.streamjudge.sandbox.Command;
import dev.streamjudge.sandbox.Host;
import dev.streamjudge.sandbox.ToolCache;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The sets of standard headers that C++ programs begin with, each compiled once. A program only gets a set of which it
 * includes every header itself, so one that forgets an include still fails.
 *
 * <p>Another thread or process may evict a set at any moment. A compiler that has opened it goes on, and one that has
 * not fails, so the caller must repeat a failed compilation without it.
 */
final class PrecompiledHeaders {
    /** Holds {@code bits/stdc++.h}, of about 100 MB, and some fifteen usual sets. */
    static final long USUAL_CAPACITY_BYTES = 600L << 20;

    private static final int ROOM_MB = 256;
    private static final String HEADER = "includes.h";
    private static final String COMPILED = HEADER + ".gch";

    /** Building a set costs about as much as it saves four programs that have no other. */
    private static final int SIGHTINGS_WITHOUT_SUBSET = 2;

    private static final int SIGHTINGS_WITH_SUBSET = 8;
    private static final int MAX_COUNTED_SETS = 10_000;

    private record HeaderSet(LeadingIncludes includes, List<String> flags) {}

    private final ToolCache cache;
    private final long capacityBytes;
    private final Path compiler;
    private final Map<HeaderSet, Integer> sightings = new ConcurrentHashMap<>();

    PrecompiledHeaders(ToolCache tools, long capacityBytes, Path compiler) {
        this.cache = tools.section("headers");
        this.capacityBytes = capacityBytes;
        this.compiler = compiler;
    }

    /** Returns the folder that a box must see. Sets that are built while the box is open appear in it. */
    Optional<Path> folder() {
        return cache.readableRoot();
    }

    /** Returns the header to include ahead of a source that is compiled with these flags. It may build it first. */
    Optional<Path> headerFor(String source, List<String> flags) {
        LeadingIncludes includes = LeadingIncludes.of(source);
        if (includes.headers().isEmpty()) {
            return Optional.empty();
        }
        HeaderSet own = new HeaderSet(includes.essential(), flags);
        return find(own)
                .or(() -> {
                    Optional<Path> subset = largestSubset(includes, flags);
                    return isDue(own, subset.isPresent()) ? build(own).or(() -> subset) : subset;
                })
                .map(folder -> folder.resolve(HEADER));
    }

    private Optional<Path> find(HeaderSet set) {
        return cache.find(nameOf(set), inputsOf(set));
    }

    private Optional<Path> largestSubset(LeadingIncludes includes, List<String> flags) {
        record Cached(LeadingIncludes includes, long bytes) {}
        return cache.folders().stream()
                .map(folder -> new Cached(
                        includesIn(folder), folder.resolve(COMPILED).toFile().length()))
                .filter(cached -> includes.containsAll(cached.includes()))
                .sorted(Comparator.comparingLong(Cached::bytes).reversed())
                .map(cached -> find(new HeaderSet(cached.includes(), flags)))
                .filter(Optional::isPresent)
                .findFirst()
                .flatMap(found -> found);
    }

    private static LeadingIncludes includesIn(Path folder) {
        try {
            return LeadingIncludes.of(Files.readString(folder.resolve(HEADER)));
        } catch (IOException e) {
            // It has just been evicted, or is damaged. No set is cached under the empty one's key.
            return LeadingIncludes.of("");
        }
    }

    private boolean isDue(HeaderSet set, boolean hasSubset) {
        if (set.includes().hasEverything()) {
            return true;
        }
        if (sightings.size() >= MAX_COUNTED_SETS) {
            sightings.clear();
        }
        int needed = hasSubset ? SIGHTINGS_WITH_SUBSET : SIGHTINGS_WITHOUT_SUBSET;
        return sightings.merge(set, 1, Integer::sum) >= needed && sightings.remove(set) != null;
    }

    /** It runs outside the sandbox, as the header's text is made of our own list of names. */
    private Optional<Path> build(HeaderSet set) {
        String title = set.includes().hasEverything() ? "a precompiled bits/stdc++.h" : "precompiled standard headers";
        Optional<Path> built = cache.optionalFolder(nameOf(set), title, inputsOf(set), ROOM_MB, folder -> {
            Files.writeString(folder.resolve(HEADER), set.includes().text());
            Host.build(
                    Command.of(compiler.toString(), "-x", "c++-header", HEADER, "-o", COMPILED, "-w")
                            .plus(set.flags())
                            // A compiler in a box does not get the host's include paths either.
                            .with("CPATH", "")
                            .with("CPLUS_INCLUDE_PATH", ""),
                    folder);
        });
        cache.evictBeyond(capacityBytes);
        return built;
    }

    /** The cache pauses a name after a failure, and a standard that this compiler lacks must not pause the others. */
    private static String nameOf(HeaderSet set) {
        return (set.includes().hasEverything() ? "all" : "some")
                + Integer.toHexString(set.flags().hashCode());
    }

    private List<String> inputsOf(HeaderSet set) {
        return List.of(
                compiler + " " + compiler.toFile().lastModified(),
                set.flags().toString(),
                set.includes().text());
    }
}
