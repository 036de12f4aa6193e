package dev.streamjudge.pack.icpc;

import dev.streamjudge.io.Excerpts;
import dev.streamjudge.pack.files.YamlMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The settings of a group of tests, or of one test. Each is inherited from the nearest group that states it.
 *
 * @param outputValidator the only one to be used, where a legacy group names one
 * @param inputArguments by the name of an input validator
 */
record TestRules(
        List<String> outputArguments,
        Optional<String> outputValidator,
        Function<String, List<String>> inputArguments,
        boolean hidden) {

    static final TestRules NONE = new TestRules(List.of(), Optional.empty(), validator -> List.of(), false);

    /** Packages of the drafts between the two formats mix their names. */
    static final List<String> GROUP_FILES = List.of("testdata.yaml", "test_group.yaml");

    private static final String KEYS = "output_validator_args output_validator_flags input_validator_args"
            + " input_validator_flags full_feedback hint description args on_reject grading grader_flags accept_score"
            + " reject_score range scoring max_score score_aggregation require_pass static_validation_score"
            + " static_validator_args input_visualizer_args output_visualizer_args";

    /** These only choose among failures, or add up scores. */
    private static final Set<String> HARMLESS_GRADER_FLAGS =
            Set.of("worst_error", "no_errors", "first_error", "sum", "avg", "min", "max");

    /** Returns these rules as a file changes them. */
    TestRules with(YamlMap yaml, List<String> outputValidators, boolean scored) {
        refuseUnsupported(yaml.allowing(KEYS));
        if (!scored) {
            refuseGrading(yaml);
        }
        List<String> arguments = outputArguments;
        Optional<String> validator = outputValidator;
        for (String key : List.of("output_validator_flags", "output_validator_args")) {
            if (yaml.isMap(key)) {
                YamlMap named = yaml.map(key).allowing("name flags");
                validator = named.text("name");
                arguments = named.words("flags");
                if (validator.isPresent() && !outputValidators.contains(validator.get())) {
                    throw yaml.fault(key, "there is no output validator named " + Excerpts.quote(validator.get()));
                }
            } else if (yaml.has(key)) {
                // The legacy specification takes a text for a validator's name, and its tools for arguments.
                List<String> words = yaml.words(key);
                boolean isName = key.endsWith("flags") && words.size() == 1 && outputValidators.contains(words.get(0));
                validator = isName ? Optional.of(words.get(0)) : Optional.empty();
                arguments = isName ? List.of() : words;
            }
        }
        Function<String, List<String>> forInput = Stream.of("input_validator_args", "input_validator_flags")
                .filter(yaml::has)
                .findFirst()
                .map(key -> inputArguments(yaml, key))
                .orElse(inputArguments);
        return new TestRules(
                arguments,
                validator,
                forInput,
                yaml.flag("full_feedback").map(shown -> !shown).orElse(hidden));
    }

    private static Function<String, List<String>> inputArguments(YamlMap yaml, String key) {
        if (!yaml.isMap(key)) {
            List<String> words = yaml.words(key);
            return validator -> words;
        }
        YamlMap byName = yaml.map(key);
        return key.endsWith("flags") && byName.has("name")
                ? validator -> byName.text("name").orElseThrow().equals(validator) ? byName.words("flags") : List.of()
                : byName::words;
    }

    private static void refuseUnsupported(YamlMap yaml) {
        if (!yaml.words("args").isEmpty()) {
            throw yaml.fault("args", "command-line arguments for submissions (args) are not supported");
        }
        if (yaml.has("static_validation_score")) {
            throw yaml.fault("static_validation_score", "static validation is not supported");
        }
    }

    private static void refuseGrading(YamlMap yaml) {
        if (!yaml.text("grading").orElse("default").equals("default")) {
            throw yaml.fault("grading", "a custom grader needs `type: scoring` in problem.yaml");
        }
        for (String flag : yaml.words("grader_flags")) {
            if (!HARMLESS_GRADER_FLAGS.contains(flag)) {
                throw yaml.fault(
                        "grader_flags",
                        "the grader flag " + Excerpts.quote(flag) + " needs `type: scoring` in problem.yaml");
            }
        }
    }
}
