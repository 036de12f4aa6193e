package dev.streamjudge.language;

import dev.streamjudge.io.Excerpts;
import dev.streamjudge.io.IoErrors;
import dev.streamjudge.io.TextDecoder;
import dev.streamjudge.io.YamlField;
import dev.streamjudge.sandbox.ToolCache;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads the bundled {@code languages.yaml}, and lays the entries of a user's file over it. */
final class LanguageFile {
    static final String BUNDLED_NAME = "the built-in languages.yaml";

    private static final int MAX_BYTES = 1 << 20;

    private LanguageFile() {}

    /** Returns the entries of a user's file. */
    static List<YamlField> read(Path file) throws IOException {
        byte[] bytes;
        try (InputStream in = Files.newInputStream(file)) {
            bytes = in.readNBytes(MAX_BYTES + 1);
        } catch (IOException e) {
            throw new IOException("cannot read " + file + ": " + IoErrors.cause(e), e);
        }
        if (bytes.length > MAX_BYTES) {
            throw new IOException(file + " is larger than the 1 MiB that a languages file may have");
        }
        return parse(file.toString(), bytes);
    }

    /** Returns the bundled languages as the user's entries change them, and then the user's new ones. */
    static List<Language> languages(List<YamlField> own) {
        Map<String, YamlField> bundled = new HashMap<>();
        Map<String, LanguageEntry> entries = new LinkedHashMap<>();
        for (YamlField entry : parse(BUNDLED_NAME, ToolCache.resource(LanguageFile.class, "languages.yaml"))) {
            bundled.put(entry.key(), entry);
            entries.put(entry.key(), LanguageEntry.of(entry, null));
        }
        for (YamlField entry : own) {
            entries.put(entry.key(), LanguageEntry.of(entry, bundled.get(entry.key())));
        }
        Map<String, String> idsByEnding = idsByEnding(entries, own);
        List<Language> languages = new ArrayList<>();
        for (LanguageEntry entry : entries.values()) {
            languages.add(entry.language(entries, idsByEnding));
        }
        return List.copyOf(languages);
    }

    /** An ending goes to the user's entry that lists it, else to a bundled one, else to one whose file has it. */
    private static Map<String, String> idsByEnding(Map<String, LanguageEntry> entries, List<YamlField> own) {
        Map<String, String> ids = new LinkedHashMap<>();
        for (YamlField field : own) {
            LanguageEntry entry = entries.get(field.key());
            if (entry != null && field.fields().containsKey("endings")) {
                for (String ending : entry.endings()) {
                    String other = ids.putIfAbsent(ending, field.key());
                    if (other != null && !other.equals(field.key())) {
                        throw entry.fields().error("endings", Excerpts.quote(ending) + " is an ending of " + other);
                    }
                }
            }
        }
        for (LanguageEntry entry : entries.values()) {
            entry.endings()
                    .forEach(ending -> ids.putIfAbsent(ending, entry.fields().id()));
        }
        for (LanguageEntry entry : entries.values()) {
            entry.impliedEnding()
                    .ifPresent(ending -> ids.putIfAbsent(ending, entry.fields().id()));
        }
        return ids;
    }

    private static List<YamlField> parse(String file, byte[] bytes) {
        String text = TextDecoder.DEFAULT.decode(bytes).text();
        YamlField whole = YamlField.parse(file, text, message -> new UncheckedIOException(new IOException(message)));
        return List.copyOf(whole.fields().values());
    }
}
