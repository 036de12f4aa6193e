package dev.streamjudge.pack.icpc;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.streamjudge.io.Excerpts;
import dev.streamjudge.language.Languages;
import dev.streamjudge.pack.files.FileTree;
import dev.streamjudge.pack.files.PlainText;
import dev.streamjudge.pack.files.StoredFile;
import dev.streamjudge.pack.files.YamlMap;
import dev.streamjudge.pack.format.PreparedFolder;
import dev.streamjudge.pack.program.ProgramSource;
import dev.streamjudge.problem.BrokenProblemException;
import dev.streamjudge.problem.Data;
import dev.streamjudge.problem.TestCase;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The files of an ICPC package, by their roles. Making one refuses all that we could not judge rightly. */
final class IcpcPackage {
    /** Data that tests the validators, under the names of the format and of its drafts. */
    private static final Pattern NOT_JUDGED =
            Pattern.compile("(invalid_(input|output|answer)s?|valid_outputs?|testing_tool_test|bad)/.*");

    private final FileTree tree;
    private final Languages languages;
    private final IcpcConfig config;
    private final List<ProgramSource> outputValidators;
    private final Map<String, TestRules> rulesByPath = new HashMap<>();
    private final List<TestCase> tests;

    IcpcPackage(FileTree tree, Languages languages) {
        this.languages = languages;
        this.tree = tree;
        tree.refuseMisspelt(IcpcConfig.FILE);
        tree.refuseMisspelt(DomjudgeIni.FILE);
        this.config = IcpcConfig.read(tree::text);
        refuse("include", "code that is included with submissions (include/) is not supported");
        refuse("static_validator", "static validators are not supported");
        this.outputValidators = findOutputValidators();
        this.tests = findTests();
    }

    FileTree tree() {
        return tree;
    }

    IcpcConfig config() {
        return config;
    }

    /** Returns the samples and then the secret tests. */
    List<TestCase> tests() {
        return tests;
    }

    List<ProgramSource> outputValidators() {
        return outputValidators;
    }

    List<ProgramSource> inputValidators() {
        return Stream.of("input_validators", "input_format_validators")
                .flatMap(folder -> programsIn(folder).stream())
                .toList();
    }

    /** Returns the rules of a test, by its path from {@code data/} without an ending. */
    TestRules rulesOf(String test) {
        TestRules group = rulesOfGroup(parentOf("data/" + test));
        String own = "data/" + test + ".yaml";
        return config.legacy() || !tree.files().containsKey(own) ? group : cached(own, () -> with(group, own));
    }

    YamlMap settings(String file) {
        return YamlMap.read(name -> tree.text(name).map(config::withConstants), file);
    }

    /** Returns the program that is this file or folder. */
    ProgramSource program(String path, String name, Optional<String> language, Optional<String> entry) {
        Map<String, Data> files = new HashMap<>();
        if (tree.files().containsKey(path)) {
            String file = path.replaceFirst(".*/", "");
            // Authors keep a header beside the validators that share it.
            tree.below(parentOf(path)).forEach((other, content) -> {
                if (other.equals(file) || other.matches("[^/]*\\.(h|hpp)")) {
                    files.put(other, withConstants(content));
                }
            });
            return ProgramSource.ofFile(name, file, files, language, languages);
        }
        tree.below(path).forEach((file, content) -> files.put(file, withConstants(content)));
        return ProgramSource.ofFolder(name, files, language, entry, languages);
    }

    /** Returns the names of the programs in a folder. */
    List<String> programNames(String folder) {
        return tree.namesIn(folder).stream()
                .filter(name -> tree.files().containsKey(folder + "/" + name)
                        ? ProgramSource.isSource(name)
                        : !name.equals("__pycache__"))
                .toList();
    }

    /** Returns the name by which settings refer to a validator. */
    static String shortName(ProgramSource validator) {
        return validator.name().replaceFirst(".*/", "").replaceFirst("\\.\\w+$", "");
    }

    private List<ProgramSource> programsIn(String folder) {
        return programNames(folder).stream()
                .map(name -> program(folder + "/" + name))
                .toList();
    }

    private ProgramSource program(String path) {
        return program(path, path, Optional.empty(), Optional.empty());
    }

    private Data withConstants(StoredFile file) {
        if (config.constants().isEmpty() || file.size() > PlainText.MAX_SETTINGS_BYTES) {
            return file;
        }
        byte[] bytes = PlainText.of(file.bytes());
        return PlainText.isText(bytes) ? new Data.Text(config.withConstants(new String(bytes, UTF_8))) : file;
    }

    private List<ProgramSource> findOutputValidators() {
        List<ProgramSource> single = List.of();
        if (!tree.below("output_validator").isEmpty()) {
            // The drafts had the program in a folder of its own there.
            List<String> names = tree.namesIn("output_validator");
            boolean nested = names.size() == 1 && !tree.files().containsKey("output_validator/" + names.get(0));
            single = List.of(program(nested ? "output_validator/" + names.get(0) : "output_validator"));
        }
        if (!config.legacy()) {
            refuse("output_validators", "the 2025-09 format has output_validator/, not output_validators/");
            return single;
        }
        List<ProgramSource> all = Stream.concat(single.stream(), programsIn("output_validators").stream())
                .toList();
        if (config.validation().isEmpty() && !all.isEmpty()) {
            throw new BrokenProblemException("it has " + all.get(0).name()
                    + ", but problem.yaml does not say whether to use" + " it; add `validation: custom`");
        }
        boolean custom = config.validation().equals(Optional.of("custom"));
        if (custom && all.isEmpty()) {
            throw new BrokenProblemException(
                    "problem.yaml says `validation: custom`, but output_validators/ has no program");
        }
        return custom ? all : List.of();
    }

    private List<TestCase> findTests() {
        List<TestCase> found = new ArrayList<>();
        tree.below("data").forEach((path, file) -> {
            if (NOT_JUDGED.matcher(path).matches()) {
                return;
            }
            String name = path.replaceFirst("\\.\\w+$", "");
            if (path.contains(".files/")) {
                throw new BrokenProblemException("tests with files of their own ("
                        + path.replaceFirst("(?<=\\.files/).*", "") + ") are not supported");
            } else if (path.endsWith(".in")) {
                found.add(test(name));
            } else if (path.endsWith(".ans") && !tree.files().containsKey("data/" + name + ".in")) {
                throw new BrokenProblemException("data/" + path + " has no " + name.replaceFirst(".*/", "") + ".in");
            }
        });
        if (found.isEmpty()) {
            throw new BrokenProblemException("it has no tests, such as data/secret/1.in with 1.ans"
                    + ignoredNote().map(note -> "; " + note).orElse(""));
        }
        // Part by part, so that a group stays together.
        found.sort(Comparator.comparing(test -> test.name().replace('/', '\0')));
        return found;
    }

    /** The format has such files passed over, which their author may not have meant. */
    Optional<String> ignoredNote() {
        return tree.ignored().stream()
                .filter(path -> path.startsWith("data/") && !path.endsWith("~"))
                .findFirst()
                .map(path -> "files such as " + Excerpts.quote(path)
                        + " are ignored, as the format allows only letters, digits and _ . - in names");
    }

    private TestCase test(String name) {
        if (!name.matches("(sample|secret)/.*")) {
            throw new BrokenProblemException("data/" + name + ".in is in neither data/sample/ nor data/secret/");
        }
        boolean secret = rulesOf(name).hidden() || name.startsWith("secret/");
        return new TestCase(
                name,
                data(name + ".in", PreparedFolder.MAX_INPUT_BYTES),
                data(name + ".ans", PreparedFolder.MAX_ANSWER_BYTES),
                secret);
    }

    Data data(String path, int maxBytes) {
        StoredFile file = tree.files().get("data/" + path);
        if (file == null || file.size() > maxBytes) {
            throw new BrokenProblemException("data/" + path
                    + (file == null
                            ? " is missing"
                            : " is larger than the " + (maxBytes >> 20) + " MiB that are supported"));
        }
        return new PlainText(file);
    }

    private TestRules rulesOfGroup(String folder) {
        return folder.isEmpty()
                ? TestRules.NONE
                : cached(folder, () -> {
                    TestRules rules = rulesOfGroup(parentOf(folder));
                    for (String file : TestRules.GROUP_FILES) {
                        rules = with(rules, folder + "/" + file);
                    }
                    return rules;
                });
    }

    private TestRules with(TestRules inherited, String file) {
        return inherited.with(
                settings(file),
                outputValidators.stream().map(IcpcPackage::shortName).toList());
    }

    private TestRules cached(String path, Supplier<TestRules> reader) {
        TestRules rules = rulesByPath.get(path);
        if (rules == null) {
            rules = reader.get();
            rulesByPath.put(path, rules);
        }
        return rules;
    }

    private void refuse(String folder, String reason) {
        if (!tree.below(folder).isEmpty()) {
            throw new BrokenProblemException(reason);
        }
    }

    private static String parentOf(String path) {
        return path.substring(0, Math.max(0, path.lastIndexOf('/')));
    }
}
