package dev.streamjudge.language;

import dev.streamjudge.io.Excerpts;
import dev.streamjudge.io.IoErrors;
import dev.streamjudge.io.TextDecoder;
import dev.streamjudge.language.EntryFields.Field;
import dev.streamjudge.sandbox.ToolCache;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.Tag;

/** Reads the bundled {@code languages.yaml}, and lays the entries of a user's file over it. */
final class LanguageFile {
    static final String BUNDLED_NAME = "the built-in languages.yaml";

    private static final int MAX_BYTES = 1 << 20;

    private LanguageFile() {}

    /** Returns the entries of a user's file. */
    static List<Field> read(Path file) throws IOException {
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
    static List<Language> languages(List<Field> own) throws IOException {
        Map<String, Field> bundled = new HashMap<>();
        Map<String, LanguageEntry> entries = new LinkedHashMap<>();
        for (Field entry : parse(BUNDLED_NAME, ToolCache.resource(LanguageFile.class, "languages.yaml"))) {
            bundled.put(entry.key(), entry);
            entries.put(entry.key(), LanguageEntry.of(entry, null));
        }
        for (Field entry : own) {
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
    private static Map<String, String> idsByEnding(Map<String, LanguageEntry> entries, List<Field> own)
            throws IOException {
        Map<String, String> ids = new LinkedHashMap<>();
        for (Field field : own) {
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

    private static List<Field> parse(String file, byte[] bytes) throws IOException {
        // Text that was copied from a web page has no-break spaces.
        String text = TextDecoder.DEFAULT.decode(bytes).text().replace('\u00A0', ' ');
        LoaderOptions options = new LoaderOptions();
        options.setMergeOnCompose(true);
        Node root;
        try {
            root = new Yaml(options).compose(new StringReader(text));
        } catch (MarkedYAMLException e) {
            // An unclosed quote or bracket shows only later, so the line where it was opened is named too.
            String opened = e.getContextMark() == null || e.getContext() == null
                    ? ""
                    : " (" + e.getContext() + " from line "
                            + (e.getContextMark().getLine() + 1) + ")";
            String line = e.getProblemMark() == null
                    ? ""
                    : ", line " + (e.getProblemMark().getLine() + 1);
            throw new IOException(file + line + ": not YAML: " + e.getProblem() + opened, e);
        } catch (YAMLException e) {
            throw new IOException(file + ": not YAML: " + e.getMessage(), e);
        }
        return root == null || root.getTag().equals(Tag.NULL)
                ? List.of()
                : List.copyOf(
                        new Field(file, "a languages file", root, root).fields().values());
    }
}
