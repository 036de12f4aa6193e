package dev.streamjudge.pack.icpc;

import dev.streamjudge.io.Excerpts;
import dev.streamjudge.pack.files.FileTree;
import dev.streamjudge.pack.files.TestFiles;
import dev.streamjudge.problem.BrokenProblemException;
import dev.streamjudge.problem.Data;
import dev.streamjudge.problem.TestCase;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Finds a package's tests. */
final class TestData {
    /** Data that tests the validators, under the names of the format and of its drafts. */
    private static final Pattern NOT_JUDGED =
            Pattern.compile("(invalid_(input|output|answer)s?|valid_outputs?|testing_tool_test|bad)/.*");

    private final FileTree tree;
    private final boolean interactive;
    private final Predicate<String> isHidden;

    /** Where the files are: old DOMjudge packages have them at their top. */
    private final String folder;

    /** Each path from there, by itself with its ending in lower case. */
    private final Map<String, String> paths = new TreeMap<>();

    TestData(FileTree tree, boolean interactive, Predicate<String> isHidden) {
        this.tree = tree;
        this.interactive = interactive;
        this.isHidden = isHidden;
        this.folder = tree.below("data").isEmpty() ? "" : "data/";
        (folder.isEmpty()
                        ? tree.files().keySet().stream().filter(path -> !path.contains("/"))
                        : tree.below("data").keySet().stream())
                .filter(path -> !NOT_JUDGED.matcher(path).matches())
                .forEach(this::add);
    }

    private void add(String path) {
        if (path.contains(".files/")) {
            throw new BrokenProblemException("tests with files of their own ("
                    + path.replaceFirst("(?<=\\.files/).*", "") + ") are not supported");
        }
        int dot = Math.max(0, path.lastIndexOf('.'));
        String other = paths.put(path.substring(0, dot) + path.substring(dot).toLowerCase(Locale.ROOT), folder + path);
        if (other != null && dot > 0) {
            throw new BrokenProblemException("it has both " + other + " and " + folder + path);
        }
    }

    /** Returns the samples and then the secret tests. */
    List<TestCase> tests() {
        List<TestCase> found = new ArrayList<>();
        paths.forEach((key, path) -> {
            String name = key.replaceFirst("\\.\\w+$", "");
            if (key.endsWith(".in")) {
                found.add(test(name, path));
            } else if (key.endsWith(".ans") && !paths.containsKey(name + ".in")) {
                throw new BrokenProblemException(path + " has no " + name.replaceFirst(".*/", "") + ".in");
            }
        });
        if (found.isEmpty()) {
            throw new BrokenProblemException("it has no tests, such as data/secret/1.in with 1.ans"
                    + ignoredNote(tree).map(note -> "; " + note).orElse(""));
        }
        // Part by part, so that a group stays together.
        found.sort(Comparator.comparing(test -> test.name().replace('/', '\0')));
        return found;
    }

    /** The format has such files passed over, which their author may not have meant. */
    static Optional<String> ignoredNote(FileTree tree) {
        return tree.ignored().stream()
                .filter(path -> path.startsWith("data/") && !path.endsWith("~"))
                .findFirst()
                .map(path -> "files such as " + Excerpts.quote(path)
                        + " are ignored, as the format allows only letters, digits and _ . - in names");
    }

    private TestCase test(String key, String input) {
        String name = folder.isEmpty() ? "secret/" + key : key;
        if (!name.matches("(sample|secret)/.*")) {
            throw new BrokenProblemException(input + " is in neither data/sample/ nor data/secret/");
        }
        String answer = paths.getOrDefault(key + ".ans", paths.get(key + ".out"));
        Data expected = answer == null && interactive
                ? new Data.Text("")
                : TestFiles.answer(tree, Objects.requireNonNullElse(answer, folder + key + ".ans"));
        return new TestCase(
                name, TestFiles.input(tree, input), expected, isHidden.test(name) || name.startsWith("secret/"));
    }
}
