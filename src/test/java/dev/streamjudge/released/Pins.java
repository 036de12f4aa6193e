package dev.streamjudge.released;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.function.Function;

/**
 * What a release promised, as files with one fact on a line. A build may add facts, but must keep every line.
 *
 * <p>The files are what these tests found in the released build, so never edit one to make a test pass. Each run leaves
 * the facts of its own build in {@code target/released}, from where the next release's are copied.
 */
final class Pins {
    static final Path FOLDER = Path.of("src/test/resources/released").toAbsolutePath();

    private static final ObjectMapper JSON = new ObjectMapper();

    private Pins() {}

    static void assertKept(String file, Collection<String> facts) throws IOException {
        Path found = Files.createDirectories(Path.of("target/released")).resolve(file);
        Files.write(found, new LinkedHashSet<>(facts));
        assertThat(lines(file).stream().filter(fact -> !facts.contains(fact)))
                .as("released facts that are missing from " + found)
                .isEmpty();
    }

    static List<String> lines(String file) throws IOException {
        List<String> lines = Files.readAllLines(FOLDER.resolve(file));
        assertThat(lines).as(file).isNotEmpty();
        return lines;
    }

    static JsonNode json(String text) {
        try {
            return JSON.readTree(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Lists each field with its type, such as {@code .origin.offset NUMBER}. */
    static List<String> fieldTypes(String prefix, JsonNode value) {
        return leaves(prefix, value, JsonNode::getNodeType);
    }

    /** Lists each field with its value, such as {@code .origin.offset 7}. */
    static List<String> fieldValues(String json) {
        return leaves("", json(json), leaf -> leaf);
    }

    private static List<String> leaves(String path, JsonNode value, Function<JsonNode, Object> describe) {
        List<String> leaves = new ArrayList<>();
        if (value.isObject()) {
            value.forEachEntry((name, field) -> leaves.addAll(leaves(path + "." + name, field, describe)));
        } else if (value.isArray()) {
            leaves.add(path + " ARRAY");
            value.forEach(element -> leaves.addAll(leaves(path + "[]", element, describe)));
        } else {
            leaves.add(path + " " + describe.apply(value));
        }
        return leaves;
    }
}
