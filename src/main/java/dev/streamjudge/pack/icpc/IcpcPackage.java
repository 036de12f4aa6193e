package dev.streamjudge.pack.icpc;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.streamjudge.io.Excerpts;
import dev.streamjudge.language.Languages;
import dev.streamjudge.pack.files.FileTree;
import dev.streamjudge.pack.files.PlainText;
import dev.streamjudge.pack.files.StoredFile;
import dev.streamjudge.pack.files.YamlMap;
import dev.streamjudge.pack.program.ProgramSource;
import dev.streamjudge.problem.BrokenProblemException;
import dev.streamjudge.problem.Data;
import dev.streamjudge.problem.TestCase;
import dev.streamjudge.problem.Trait;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The files of an ICPC package, by their roles. Making one refuses all that we could not judge rightly. */
final class IcpcPackage {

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
        if (config.has(Trait.INTERACTIVE) && outputValidators.size() != 1) {
            throw new BrokenProblemException(
                    "it is interactive, so it needs one output validator, and has " + outputValidators.size());
        }
        this.tests = new TestData(
                        tree,
                        config.has(Trait.INTERACTIVE),
                        test -> rulesOf(test).hidden())
                .tests();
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

    List<ProgramSource> programsIn(String folder) {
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
        Optional<String> named = config.ini().run().or(config.ini()::compare);
        if (named.isPresent()) {
            return namedByDomjudge(named.get(), all);
        }
        if (config.validation().isEmpty() && !all.isEmpty()) {
            throw new BrokenProblemException("it has " + all.get(0).name()
                    + ", but problem.yaml does not say whether to use" + " it; add `validation: custom`");
        }
        boolean custom = config.validation().contains("custom");
        if (custom && all.isEmpty()) {
            throw new BrokenProblemException(
                    "problem.yaml says `validation: custom`, but output_validators/ has no program");
        }
        return custom ? all : List.of();
    }

    /** An export has a copy of the program that it names. Without that, only DOMjudge's default is known. */
    private static List<ProgramSource> namedByDomjudge(String name, List<ProgramSource> bundled) {
        if (name.equals(DomjudgeIni.DEFAULT_COMPARE) && bundled.isEmpty()) {
            return List.of();
        } else if (bundled.size() == 1) {
            return bundled;
        }
        return List.of(bundled.stream()
                .filter(code -> shortName(code).equals(name))
                .findFirst()
                .orElseThrow(() -> new BrokenProblemException(DomjudgeIni.FILE + " names " + Excerpts.quote(name)
                        + ", a program on a DOMjudge server; put a copy of it into output_validators/")));
    }

    /** Returns a key that tests share if a run on one says all about a run on the other. */
    List<Object> likenessOf(TestCase test) {
        TestRules rules = rulesOf(test.name());
        return List.of(test.inputData(), test.expectedData(), rules.outputArguments(), rules.outputValidator());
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
                outputValidators.stream().map(IcpcPackage::shortName).toList(),
                config.has(Trait.SCORED));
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

    static String parentOf(String path) {
        return path.substring(0, Math.max(0, path.lastIndexOf('/')));
    }
}
