package dev.streamjudge.cli.options;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.IDefaultValueProvider;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Gives each option the value of its variable, such as {@code STREAMJUDGE_NO_CACHE} for {@code --no-cache}. */
public final class EnvironmentVariables implements IDefaultValueProvider {
    @Override
    public @Nullable String defaultValue(ArgSpec argument) {
        // STREAMJUDGE_VERSION is a likely name for something else.
        if (!(argument instanceof OptionSpec option) || option.usageHelp() || option.versionHelp()) {
            return null;
        }
        String name = option.longestName().substring(2).replace('-', '_').toUpperCase(Locale.ROOT);
        String value = System.getenv().getOrDefault("STREAMJUDGE_" + name, "");
        if (option.type() == boolean.class && value.matches("(?i)[01]|yes|no")) {
            return String.valueOf(value.matches("(?i)1|yes"));
        }
        return value.isEmpty() ? null : value;
    }
}
