package dev.streamjudge.intake.program;

import dev.streamjudge.event.EventLimits;
import dev.streamjudge.intake.files.InputDecoder;
import dev.streamjudge.intake.files.PathNames;
import dev.streamjudge.language.SourceCode;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.io.FilenameUtils;

/** Reads sources for the linkers, and keeps the latest few, as a file is asked about many times. */
final class SourceTexts {
    private static final int MAX_KEPT = 64;
    private static final Pattern READS_INPUT = Pattern.compile(
            "\\b(input\\s*\\(|stdin|Stdin|System\\s*\\.\\s*`?in\\b|cin\\b|scanf|getchar|gets\\b|[rR]ead[lL](ine|n)|Scan|open\\s*\\(\\s*0)");

    private record Scanned(String withStrings, String bare) {}

    private final SourceIndex index;
    private final InputDecoder decoder;
    private final Map<String, Scanned> kept = new LinkedHashMap<>(MAX_KEPT, 0.75f, true);

    SourceTexts(SourceIndex index, InputDecoder decoder) {
        this.index = index;
        this.decoder = decoder;
    }

    boolean exists(String path) {
        return index.at(path).isPresent();
    }

    List<String> in(String folder) {
        return index.in(folder).keySet().stream().sorted().toList();
    }

    /** Returns a source without its comments. */
    String text(String path) {
        return scanned(path).withStrings();
    }

    /** Returns a source without its comments and strings. */
    String code(String path) {
        return scanned(path).bare();
    }

    /** Returns the code with nothing between its outermost braces. */
    String outline(String path) {
        StringBuilder outline = new StringBuilder();
        int depth = 0;
        for (char next : code(path).toCharArray()) {
            depth = Math.max(0, next == '}' ? depth - 1 : depth);
            if (depth == 0) {
                outline.append(next);
            }
            depth += next == '{' ? 1 : 0;
        }
        return outline.toString();
    }

    boolean readsInput(String path) {
        return READS_INPUT.matcher(text(path)).find();
    }

    /** Returns the first group of each match. */
    static Set<String> found(Pattern pattern, String text) {
        return pattern.matcher(text)
                .results()
                .map(match -> match.group(1))
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /** Follows a relative path from a folder. */
    static String resolve(String folder, String relative) {
        return Objects.requireNonNullElse(FilenameUtils.normalize(folder + relative, true), "");
    }

    private Scanned scanned(String path) {
        Scanned scanned = kept.get(path);
        if (scanned == null) {
            SourceCode syntax =
                    PathNames.ending(path).matches("py3?|rb") ? SourceCode.HASH_COMMENTS : SourceCode.SLASH_COMMENTS;
            String withStrings = syntax.withoutComments(read(path));
            scanned = new Scanned(withStrings, syntax.bare(withStrings));
            kept.put(path, scanned);
            if (kept.size() > MAX_KEPT) {
                kept.remove(kept.keySet().iterator().next());
            }
        }
        return scanned;
    }

    /** A file that cannot be read gets its own row, which says so. */
    private String read(String path) {
        try {
            return decoder.text(path, index.at(path).orElseThrow().readAtMost(EventLimits.SOURCE_BYTES))
                    .replace('\0', ' ');
        } catch (IOException e) {
            return "";
        }
    }
}
