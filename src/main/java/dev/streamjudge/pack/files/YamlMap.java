package dev.streamjudge.pack.files;

import dev.streamjudge.io.Excerpts;
import dev.streamjudge.problem.BrokenProblemException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.composer.Composer;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.StreamReader;
import org.yaml.snakeyaml.resolver.Resolver;

/**
 * A YAML map. No object is constructed from it, and a value is what was typed: YAML's own guesses would make a number
 * of the title {@code 2048} and an octal one of {@code 0512}.
 */
public final class YamlMap {
    private static final Resolver RESOLVER = new Resolver() {
        @Override
        protected void addImplicitResolvers() {
            addImplicitResolver(Tag.MERGE, MERGE, "<");
            addImplicitResolver(Tag.NULL, NULL, "~nN\0");
            addImplicitResolver(Tag.NULL, EMPTY, null);
        }
    };
    private static final Pattern WHOLE = Pattern.compile("\\d{1,9}");
    private static final Pattern DECIMAL =
            Pattern.compile("\\+?(\\d{1,12}(\\.\\d{0,20})?|\\.\\d{1,20})([eE][-+]?\\d{1,2})?");

    /** Finds a problem's small files by name. */
    public interface Source {
        public Optional<String> text(String name);
    }

    private final String file;
    private final Map<String, Node> values = new LinkedHashMap<>();

    private YamlMap(String file, @Nullable Node node) {
        this.file = file;
        if (node instanceof MappingNode map) {
            for (NodeTuple pair : map.getValue()) {
                String key = scalar("a key", pair.getKeyNode());
                if (values.put(key, pair.getValueNode()) != null) {
                    throw fault(pair.getKeyNode(), key + " is given twice");
                }
            }
        } else if (node != null && !isNull(node)) {
            throw fault(node, "expected lines like `key: value`, with a space after the colon");
        }
    }

    /** Reads a file. One that is missing is as good as empty. */
    public static YamlMap read(Source source, String file) {
        // Text that was copied from a web page has no-break spaces.
        String text = source.text(file).orElse("").replace('\u00A0', ' ');
        return new YamlMap(file, parse(text, file));
    }

    private static @Nullable Node parse(String text, String file) {
        LoaderOptions bounds = new LoaderOptions();
        bounds.setCodePointLimit(PlainText.MAX_SETTINGS_BYTES);
        bounds.setNestingDepthLimit(20);
        bounds.setMergeOnCompose(true);
        try {
            return new Composer(new ParserImpl(new StreamReader(text), bounds), RESOLVER, bounds).getSingleNode();
        } catch (MarkedYAMLException e) {
            String line = e.getProblemMark() == null
                    ? ""
                    : ", line " + (e.getProblemMark().getLine() + 1);
            throw new BrokenProblemException(file + line + ": not YAML: " + e.getProblem());
        } catch (YAMLException e) {
            throw new BrokenProblemException(file + ": not YAML: " + e.getMessage());
        }
    }

    public Set<String> keys() {
        return values.keySet();
    }

    public boolean has(String key) {
        return node(key).isPresent();
    }

    public boolean isMap(String key) {
        return values.get(key) instanceof MappingNode;
    }

    /** Refuses other keys: a misspelt one would silently leave its default in force. */
    public YamlMap allowing(String keys) {
        List<String> allowed = split(keys);
        for (String key : keys()) {
            if (!allowed.contains(key)) {
                throw fault(key, "unknown key " + Excerpts.quote(key) + "; known are " + String.join(", ", allowed));
            }
        }
        return this;
    }

    public YamlMap map(String key) {
        return new YamlMap(file, values.get(key));
    }

    public Optional<String> text(String key) {
        return node(key).map(node -> scalar(key, node).strip());
    }

    /** Reads a list, or the words of a text. */
    public List<String> words(String key) {
        return values.get(key) instanceof SequenceNode list
                ? list.getValue().stream().map(item -> scalar(key, item)).toList()
                : split(text(key).orElse(""));
    }

    public Optional<Boolean> flag(String key) {
        return text(key).map(text -> switch (text.toLowerCase(Locale.ROOT)) {
            case "true", "yes", "on" -> true;
            case "false", "no", "off" -> false;
            default -> throw fault(key, key + " is " + Excerpts.quote(text) + ", allowed true or false");
        });
    }

    public Optional<Integer> whole(String key, int min, int max) {
        return text(key).map(text -> {
            if (!WHOLE.matcher(text).matches() || Integer.parseInt(text) < min || Integer.parseInt(text) > max) {
                throw fault(
                        key,
                        key + " is " + Excerpts.quote(text) + ", allowed a whole number from " + min + " to " + max);
            }
            return Integer.parseInt(text);
        });
    }

    public Optional<Double> positive(String key, int max) {
        return text(key).map(text -> positiveOf(text, max).orElseThrow(() -> fault(key, notPositive(key, text, max))));
    }

    public static Optional<Double> positiveOf(String text, int max) {
        return Optional.of(text)
                .filter(DECIMAL.asMatchPredicate())
                .map(Double::valueOf)
                .filter(number -> number > 0 && number <= max);
    }

    public static String notPositive(String key, String text, int max) {
        return key + " is " + Excerpts.quote(text) + ", allowed a number like 1.5, above 0 and up to " + max;
    }

    public static List<String> split(String words) {
        return words.isBlank() ? List.of() : List.of(words.strip().split("\\s+", -1));
    }

    public BrokenProblemException fault(String key, String message) {
        return fault(Objects.requireNonNull(values.get(key)), message);
    }

    private BrokenProblemException fault(Node node, String message) {
        return new BrokenProblemException(
                file + ", line " + (node.getStartMark().getLine() + 1) + ": " + message);
    }

    private Optional<Node> node(String key) {
        return Optional.ofNullable(values.get(key)).filter(node -> !isNull(node));
    }

    private String scalar(String key, Node node) {
        if (node instanceof ScalarNode scalar) {
            return scalar.getValue();
        }
        throw fault(node, key + " must be a single value; put it in quotes if it is one");
    }

    private static boolean isNull(Node node) {
        return node.getTag().equals(Tag.NULL);
    }
}
