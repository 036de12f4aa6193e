package dev.streamjudge.language;

import dev.streamjudge.io.Excerpts;
import dev.streamjudge.io.YamlField;
import dev.streamjudge.language.CommandTemplates.CrashPatterns;
import dev.streamjudge.language.Language.Allowance;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks one entry of a languages file, and makes its {@link Language}. */
record LanguageEntry(EntryFields fields) {
    private static final List<String> CLASS_KEYS = List.of("class", "tool");
    private static final List<String> COMMAND_KEYS = List.of(
            "file",
            "compile",
            "run",
            "version",
            "toolchain",
            "environment",
            "paths",
            "crash",
            "crash-line",
            "out-of-memory");
    private static final List<String> COMMON_KEYS = List.of(
            "self-test",
            "title",
            "names",
            "name-pattern",
            "endings",
            "time",
            "memory",
            "install",
            "optional",
            "compiles-every-source",
            "second-chance",
            "missing-module",
            "too-old");
    static final List<String> KEYS = Stream.of(COMMAND_KEYS, COMMON_KEYS, CLASS_KEYS)
            .flatMap(List::stream)
            .toList();

    private static final Pattern TIME = Pattern.compile("([1-9]\\d?)?\\*?t(?:\\+(\\d{1,3}(?:\\.\\d{1,3})?))?");
    private static final Pattern MEMORY = Pattern.compile("([1-9]\\d?)?\\*?m(?:\\+(\\d{1,5}))?");

    /** Takes the keys that an entry lacks from the bundled one of its id, if there is one. */
    static LanguageEntry of(YamlField entry, @Nullable YamlField bundled) {
        if (!entry.key().matches("[a-z][a-z0-9+#._-]{0,39}")) {
            throw entry.error(Excerpts.quote(entry.key())
                    + " cannot be an id; use up to 40 lower-case letters, digits and + # . _ -, with a letter first");
        }
        Map<String, YamlField> given = entry.fields();
        entry.allowOnly(KEYS);
        Map<String, YamlField> inherited = new HashMap<>(bundled == null ? Map.of() : bundled.fields());
        if (!Collections.disjoint(given.keySet(), COMMAND_KEYS)) {
            // Commands replace a toolchain class.
            inherited.keySet().removeAll(CLASS_KEYS);
        }
        return new LanguageEntry(new EntryFields(entry, inherited));
    }

    List<String> endings() {
        List<String> endings = new ArrayList<>();
        for (String ending : fields.list("endings")) {
            if (!ending.matches("\\.?[\\w+-]+")) {
                throw fields.error("endings", Excerpts.quote(ending) + " is not an ending, such as lua");
            }
            endings.add(Languages.endingOf("." + ending));
        }
        return endings;
    }

    /** Returns the ending of the source file, for an entry that lists none. */
    Optional<String> impliedEnding() {
        return fields.text("file")
                .map(Languages::endingOf)
                .filter(ending -> !ending.isEmpty() && !fields.has("endings"));
    }

    Language language(Map<String, LanguageEntry> entries, Map<String, String> idsByEnding) {
        String title = fields.text("title").orElse(fields.id());
        ToolchainFinder finder = fields.has("class") ? toolchainClass() : templates(title);
        Language secondChance = secondChance(entries, idsByEnding);
        return new Language(
                fields.id(),
                title,
                fields.list("names"),
                fields.pattern("name-pattern"),
                idsByEnding.keySet().stream()
                        .filter(ending -> fields.id().equals(idsByEnding.get(ending)))
                        .toList(),
                allowance(),
                fields.required("self-test"),
                fields.text("install").orElse("put " + String.join(" and ", finder.tools()) + " on the PATH"),
                fields.flag("optional"),
                fields.flag("compiles-every-source"),
                finder,
                secondChance,
                new Language.HostFaults(fields.pattern("missing-module"), fields.pattern("too-old")),
                // Last, as it covers what has been read.
                fields.digest());
    }

    private @Nullable Language secondChance(Map<String, LanguageEntry> entries, Map<String, String> idsByEnding) {
        String key = "second-chance";
        Optional<String> id = fields.text(key);
        if (id.isEmpty()) {
            return null;
        }
        LanguageEntry other = entries.get(id.get());
        if (other == null) {
            throw fields.error(key, key + " is " + Excerpts.quote(id.get()) + ", which is no language's id");
        } else if (other.fields.has(key)) {
            throw fields.isBundled(key)
                    ? other.fields.error(key, id.get() + " cannot have a " + key + ", as it is that of " + fields.id())
                    : fields.error(key, key + " cannot lead to " + id.get() + ", which has one itself");
        }
        return other.language(entries, idsByEnding);
    }

    private Allowance allowance() {
        MatchResult time = formula("time", TIME, "t", "2t + 1, in seconds");
        MatchResult memory = formula("memory", MEMORY, "m", "2m + 16, in MB");
        return new Allowance(
                Integer.parseInt(Objects.requireNonNullElse(time.group(1), "1")),
                (int) Math.round(1000 * Double.parseDouble(Objects.requireNonNullElse(time.group(2), "0"))),
                Integer.parseInt(Objects.requireNonNullElse(memory.group(1), "1")),
                Integer.parseInt(Objects.requireNonNullElse(memory.group(2), "0")));
    }

    private MatchResult formula(String key, Pattern form, String unchanged, String example) {
        String text = fields.text(key).orElse(unchanged);
        Matcher formula = form.matcher(text.replace(" ", ""));
        if (!formula.matches()) {
            throw fields.error(
                    key,
                    key + " is " + Excerpts.quote(text) + "; write it like " + example
                            + ", with a whole factor below 100");
        }
        return formula;
    }

    private ToolchainFinder toolchainClass() {
        refuse(COMMAND_KEYS, "has no effect beside class");
        String name = fields.required("class");
        String tool = fields.text("tool").orElseThrow(() -> fields.error("class", "class needs a tool beside it"));
        checkTool("tool", tool);
        return ToolchainClass.named(name, tool)
                .orElseThrow(() -> fields.error("class", "there is no toolchain class " + Excerpts.quote(name)));
    }

    private ToolchainFinder templates(String title) {
        refuse(List.of("tool"), "has no effect without class; name the program in compile and run");
        String file = fields.required("file");
        if (!file.matches("\\w[\\w.+-]{0,99}")) {
            throw fields.error("file", "file is " + Excerpts.quote(file) + "; give a plain name, such as Main.lua");
        }
        if (!fields.has("run")) {
            throw fields.missing("run");
        }
        List<String> version = fields.list("version");
        if (!version.isEmpty()) {
            checkTool("version", version.get(0));
        }
        return new CommandTemplates(
                fields.text("toolchain").orElse(title),
                file,
                command("compile"),
                command("run"),
                version,
                environment(),
                paths(),
                new CrashPatterns(
                        fields.pattern("crash"), fields.pattern("crash-line"), fields.pattern("out-of-memory")));
    }

    private List<String> command(String key) {
        List<String> arguments = fields.list(key);
        checkPlaceholders(key, arguments);
        if (arguments.isEmpty()) {
            if (key.equals("run")) {
                throw fields.error(key, "run is empty");
            }
        } else if (!(key.equals("run") && arguments.get(0).matches("\\$\\{?(folder}?/.+|source}?)"))) {
            checkTool(key, arguments.get(0));
        }
        return arguments;
    }

    private void checkTool(String key, String tool) {
        if (!tool.matches("/[^$]+|[^/$\\s]+")) {
            throw fields.error(
                    key,
                    key + " starts with " + Excerpts.quote(tool) + "; give a program's name or its absolute path,"
                            + " with commas between the arguments. A compiled program is run as $folder/NAME");
        }
    }

    private void checkPlaceholders(String key, Collection<String> texts) {
        Optional<String> unknown = texts.stream()
                .flatMap(text -> CommandTemplates.PLACEHOLDER.matcher(text).results())
                .map(CommandTemplates::withoutBraces)
                .filter(name -> !CommandTemplates.PLACEHOLDERS.contains(name))
                .findFirst();
        if (unknown.isPresent()) {
            throw fields.error(
                    key,
                    key + " has " + Excerpts.quote(unknown.get())
                            + "; known are $source, $folder, $memory, and $$ for a dollar sign");
        }
    }

    private Map<String, String> environment() {
        Map<String, String> environment = fields.map("environment");
        checkPlaceholders("environment", environment.values());
        for (String name : environment.keySet()) {
            if (!name.matches("[A-Za-z_]\\w*")) {
                throw fields.error("environment", Excerpts.quote(name) + " cannot be the name of a variable");
            }
        }
        return environment;
    }

    private List<Path> paths() {
        List<Path> paths = new ArrayList<>();
        for (String path : fields.list("paths")) {
            if (!path.startsWith("/") || Path.of(path).normalize().getNameCount() == 0) {
                throw fields.error("paths", "paths has " + Excerpts.quote(path) + "; give an absolute path below /");
            }
            paths.add(Path.of(path).normalize());
        }
        return paths;
    }

    private void refuse(List<String> keys, String why) {
        for (String key : keys) {
            if (fields.has(key)) {
                throw fields.error(key, key + " " + why);
            }
        }
    }
}
