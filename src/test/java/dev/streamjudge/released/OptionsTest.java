package dev.streamjudge.released;

import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.Cli;
import dev.streamjudge.cli.Main;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

class OptionsTest {
    private static final Pattern DEFAULT_IN_HELP = Pattern.compile("\\(default: ([\\d~][^,)]*)");
    private static final List<String> DEFAULT_BY_HOST_OR_CLOCK = List.of("--threads", "--run");

    @Test
    void everyCommandAndOptionIsKept() throws IOException {
        List<String> facts = new ArrayList<>();
        for (CommandSpec command : commands()) {
            facts.add(command.qualifiedName());
            for (PositionalParamSpec parameter : command.positionalParameters()) {
                String name = command.qualifiedName() + " parameter "
                        + parameter.index().min();
                describe(parameter).forEach(fact -> facts.add(name + " " + fact));
            }
            for (OptionSpec option : command.options()) {
                for (String name : option.names()) {
                    Stream.concat(describe(option).stream(), defaultOf(option).map("defaults to "::concat).stream())
                            .forEach(fact -> facts.add(command.qualifiedName() + " " + name + " " + fact));
                }
            }
        }
        Pins.assertKept("options.txt", facts);
    }

    /** A process cannot change its own environment, so a second one reports what its options get from there. */
    @Test
    void everyVariableStillSetsItsOption(@TempDir Path folder) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        try (Cli child = new Cli(folder, List.of(java, "-cp", System.getProperty("java.class.path")))) {
            for (String fact : Pins.lines("variables.txt")) {
                String variable = fact.substring(fact.lastIndexOf(' ') + 1);
                child.with(variable, variable);
            }
            Cli.Run run = child.run(OptionsTest.class.getName());
            assertThat(run.status()).as(run.err()).isZero();
            Pins.assertKept("variables.txt", run.out().lines().toList());
        }
    }

    public static void main(String[] arguments) throws Exception {
        for (CommandSpec command : commands()) {
            for (OptionSpec option : command.options()) {
                String value = command.defaultValueProvider().defaultValue(option);
                if (value != null) {
                    System.out.println(command.qualifiedName() + " " + option.longestName() + " reads " + value);
                }
            }
        }
    }

    private static List<CommandSpec> commands() {
        return withSubcommands(new CommandLine(Main.class)).toList();
    }

    private static Stream<CommandSpec> withSubcommands(CommandLine command) {
        return Stream.concat(
                Stream.of(command.getCommandSpec()),
                command.getSubcommands().values().stream().flatMap(OptionsTest::withSubcommands));
    }

    private static List<String> describe(ArgSpec argument) {
        List<String> facts = new ArrayList<>(List.of("takes " + argument.arity()));
        if (!argument.required()) {
            facts.add("is optional");
        }
        if (argument.isMultiValue()) {
            facts.add("repeats");
        }
        if (!argument.splitRegex().isEmpty()) {
            facts.add("splits at " + argument.splitRegex());
        }
        if (argument.completionCandidates() != null) {
            argument.completionCandidates().forEach(word -> facts.add("accepts " + word.toLowerCase(Locale.ROOT)));
        }
        return facts;
    }

    /** Returns the option's first value, or where it has none, the number or path that its help names. */
    private static Optional<String> defaultOf(OptionSpec option) {
        Object value = option.defaultValue() != null ? option.defaultValue() : option.initialValue();
        if (DEFAULT_BY_HOST_OR_CLOCK.contains(option.longestName()) || value instanceof Collection) {
            return Optional.empty();
        }
        if (value != null) {
            return Optional.of("'" + value.toString().toLowerCase(Locale.ROOT) + "'");
        }
        Matcher help = DEFAULT_IN_HELP.matcher(String.join(" ", option.description()));
        return help.find() ? Optional.of("'" + help.group(1) + "'") : Optional.empty();
    }
}
