package dev.streamjudge.io;

import java.io.StringReader;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;

/**
 * A key of a YAML file with its value. No object is constructed from it, and a value is what was typed: YAML's own
 * guesses would make a number of the title {@code 2048} and an octal one of {@code 0512}.
 *
 * @param failure makes the exception for a message, which names the file and the line
 */
public record YamlField(
        String file, String key, int line, @Nullable Node value, Function<String, RuntimeException> failure) {

    /** Returns the whole file as one field. */
    public static YamlField parse(String file, String text, Function<String, RuntimeException> failure) {
        LoaderOptions options = new LoaderOptions();
        options.setNestingDepthLimit(20);
        options.setMergeOnCompose(true);
        try {
            // Text that was copied from a web page has no-break spaces.
            Node root = new Yaml(options).compose(new StringReader(text.replace('\u00A0', ' ')));
            return new YamlField(file, "the file", root == null ? 1 : lineOf(root.getStartMark()), root, failure);
        } catch (MarkedYAMLException e) {
            // An unclosed quote or bracket shows only later, so the line where it was opened is named too.
            String opened = e.getContextMark() == null || e.getContext() == null
                    ? ""
                    : " (" + e.getContext() + " from line " + lineOf(e.getContextMark()) + ")";
            String line = e.getProblemMark() == null ? "" : ", line " + lineOf(e.getProblemMark());
            throw failure.apply(file + line + ": not YAML: " + e.getProblem() + opened);
        } catch (YAMLException e) {
            throw failure.apply(file + ": not YAML: " + e.getMessage());
        }
    }

    public boolean isNull() {
        return value == null || value.getTag().equals(Tag.NULL);
    }

    public boolean isMap() {
        return value instanceof MappingNode;
    }

    public boolean isList() {
        return value instanceof SequenceNode;
    }

    /** Reads the value as keys with values, in their order. No value is as good as no keys. */
    public Map<String, YamlField> fields() {
        Map<String, YamlField> fields = new LinkedHashMap<>();
        if (value instanceof MappingNode map) {
            for (NodeTuple pair : map.getValue()) {
                YamlField name = part("a key", pair.getKeyNode());
                if (fields.put(name.text(), new YamlField(file, name.text(), name.line, pair.getValueNode(), failure))
                        != null) {
                    throw name.error(name.text() + " is given twice");
                }
            }
        } else if (!isNull()) {
            throw error(key + " needs lines like `key: value`, with a space after the colon");
        }
        return fields;
    }

    /** Refuses other keys, as a misspelt one would silently leave its default in force. */
    public void allowOnly(List<String> known) {
        for (YamlField field : fields().values()) {
            if (!known.contains(field.key)) {
                throw field.error(
                        "unknown key " + Excerpts.quote(field.key) + "; known are " + String.join(", ", known));
            }
        }
    }

    public String text() {
        if (value instanceof ScalarNode scalar && scalar.getValue().indexOf('\0') < 0) {
            return scalar.getValue();
        }
        throw error(key + " needs text here; put it in quotes if it starts with [ or {, or has a colon");
    }

    public List<String> texts() {
        if (value instanceof SequenceNode list) {
            return list.getValue().stream().map(item -> part(key, item).text()).toList();
        }
        throw error(key + " needs a list, such as [one, two]");
    }

    public boolean flag() {
        return switch (text().strip().toLowerCase(Locale.ROOT)) {
            case "true", "yes", "on" -> true;
            case "false", "no", "off" -> false;
            default -> throw error(key + " is " + Excerpts.quote(text()) + ", allowed true or false");
        };
    }

    public RuntimeException error(String problem) {
        return failure.apply(file + ", line " + line + ": " + problem);
    }

    private YamlField part(String name, Node node) {
        return new YamlField(file, name, lineOf(node.getStartMark()), node, failure);
    }

    private static int lineOf(Mark mark) {
        return mark.getLine() + 1;
    }
}
