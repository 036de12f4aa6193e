package dev.streamjudge.pack.icpc;

import dev.streamjudge.io.Excerpts;
import dev.streamjudge.pack.files.YamlMap;
import dev.streamjudge.pack.format.Heading;
import dev.streamjudge.pack.program.JuryProgram;
import dev.streamjudge.problem.BrokenProblemException;
import dev.streamjudge.problem.Limits;
import dev.streamjudge.problem.Trait;
import dev.streamjudge.sandbox.RunLimits;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a package's {@code problem.yaml} and the files beside it say.
 *
 * @param validation the legacy format's words: {@code default} or {@code custom}, and then perhaps {@code score}
 * @param timeMultiplier from the slowest accepted run to a derived time limit
 * @param resolutionMs of which a derived time limit is a multiple
 * @param languages the package's codes of those allowed; empty for all
 */
record IcpcConfig(
        boolean legacy,
        Heading heading,
        List<String> validation,
        DomjudgeIni ini,
        boolean lowerIsBetter,
        List<String> validatorFlags,
        RunLimits validatorLimits,
        double timeMultiplier,
        int resolutionMs,
        Optional<Integer> codeKb,
        List<String> languages,
        Map<String, String> constants) {

    static final String FILE = "problem.yaml";

    /** Our own addition, with which an exported problem keeps the rules that it had. */
    static final String OUR_FILE = "streamjudge.yaml";

    private static final int MAX_MB = 1 << 16;
    private static final String KEYS =
            "problem_format_version type name uuid source license rights_owner keywords limits ";
    private static final String LEGACY_KEYS = KEYS + "author source_url validation validator_flags grading";
    private static final String NEWER_KEYS =
            KEYS + "version credits embargo_until languages allow_file_writing constants"
                    // The examples of the specification itself still have these.
                    + " author source_url";
    private static final String LIMITS = "time_limit memory output code compilation_time compilation_memory"
            + " validation_time validation_memory validation_output ";
    private static final Pattern CONSTANT = Pattern.compile("\\{\\{([a-zA-Z_][\\w.]*)}}");

    static IcpcConfig read(YamlMap.SettingsFiles files) {
        YamlMap yaml = YamlMap.read(files, FILE);
        boolean legacy = isLegacy(yaml);
        Set<String> types = typesOf(yaml);
        yaml.allowing(legacy ? LEGACY_KEYS : NEWER_KEYS);
        YamlMap limits = yaml.map("limits")
                .allowing(LIMITS
                        + (legacy
                                ? "time_multiplier time_safety_margin"
                                : "time_multipliers time_resolution validation_passes"));
        DomjudgeIni ini = DomjudgeIni.read(files);
        double multiplier = legacy
                ? limits.positive("time_multiplier", 1000).orElse(5.0)
                : limits.map("time_multipliers")
                        .allowing("ac_to_time_limit time_limit_to_tle")
                        .positive("ac_to_time_limit", 1000)
                        .orElse(2.0);
        List<String> languages = yaml.words("languages");
        return new IcpcConfig(
                legacy,
                heading(yaml, ini, YamlMap.read(files, OUR_FILE))
                        .with(Trait.SCORED, types.contains("scoring"))
                        .with(
                                Trait.INTERACTIVE,
                                types.contains("interactive") || ini.run().isPresent()),
                yaml.words("validation"),
                ini,
                yaml.map("grading").text("objective").equals(Optional.of("min")),
                yaml.has("validator_flags") ? yaml.words("validator_flags") : ini.validatorFlags(),
                validatorLimits(limits),
                multiplier,
                millis(limits.positive("time_resolution", DomjudgeIni.MAX_SECONDS)
                        .orElse(1.0)),
                limits.whole("code", 1, 1 << 20),
                languages.contains("all") ? List.of() : languages,
                constants(yaml.map("constants")));
    }

    boolean has(Trait trait) {
        return heading.traits().contains(trait);
    }

    /** Puts the values of constants in the place of their {@code {{names}}}. */
    String withConstants(String text) {
        return CONSTANT.matcher(text)
                .replaceAll(found -> Matcher.quoteReplacement(constants.getOrDefault(found.group(1), found.group())));
    }

    private static boolean isLegacy(YamlMap yaml) {
        String version = yaml.text("problem_format_version").orElse("legacy");
        return switch (version) {
            case "legacy", "legacy-icpc" -> true;
            case "2025-09", "2025-09-draft", "2023-07", "2023-07-draft" -> false;
            default ->
                throw yaml.fault(
                        "problem_format_version",
                        "the format version " + Excerpts.quote(version) + " is not supported, only legacy and 2025-09");
        };
    }

    private static Set<String> typesOf(YamlMap yaml) {
        List<String> validation = yaml.words("validation");
        if (!validation.isEmpty() && !Set.of("default", "custom").contains(validation.get(0))) {
            throw yaml.fault(
                    "validation",
                    "validation is " + Excerpts.quote(String.join(" ", validation)) + ", allowed default or custom");
        }
        Set<String> types = Stream.concat(
                        yaml.words("type").stream(), validation.stream().skip(1))
                .map(type -> type.toLowerCase(Locale.ROOT))
                .map(type -> type.equals("score") ? "scoring" : JuryProgram.oneLine(type))
                .collect(Collectors.toCollection(TreeSet::new));
        for (String type : types) {
            if (!Set.of("pass-fail", "scoring", "interactive").contains(type)) {
                throw new BrokenProblemException(
                        type + " problems are not supported, only pass-fail, scoring and interactive ones");
            }
        }
        return types;
    }

    private static Heading heading(YamlMap yaml, DomjudgeIni ini, YamlMap ours) {
        ours.allowing("extra_time extra_memory output_by_answer file_stem");
        YamlMap stated = yaml.map("limits");
        int outputMb = Math.min(stated.whole("output", 1, MAX_MB).orElse(8), RunLimits.MAX_OUTPUT_BYTES >> 20);
        Limits limits = new Limits(
                stated.positive("time_limit", DomjudgeIni.MAX_SECONDS)
                        .or(ini::seconds)
                        .map(IcpcConfig::millis)
                        .orElse(Limits.DERIVED),
                stated.whole("memory", 1, MAX_MB).orElse(2048),
                ours.flag("extra_time").orElse(false),
                ours.flag("extra_memory").orElse(false),
                ours.flag("output_by_answer").orElse(false) ? Limits.DERIVED : outputMb << 20);
        Optional<String> title;
        if (yaml.isMap("name")) {
            YamlMap names = yaml.map("name");
            title = names.text("en").or(() -> names.keys().stream().findFirst().flatMap(names::text));
        } else {
            title = yaml.text("name");
        }
        Optional<String> stem = ours.text("file_stem");
        if (stem.isPresent() && !stem.get().matches("[\\w-]{1,40}")) {
            throw ours.fault(
                    "file_stem", "file_stem is " + Excerpts.quote(stem.get()) + ", allowed letters and digits");
        }
        return new Heading(JuryProgram.oneLine(title.or(ini::name).orElse("")), limits, stem.orElse(null))
                .with(Trait.DEFAULT_TIME, limits.timeMs() == Limits.DERIVED)
                .with(Trait.DEFAULT_MEMORY, !stated.has("memory"));
    }

    /** These are guarantees, so a validator may get more. */
    private static RunLimits validatorLimits(YamlMap limits) {
        RunLimits usual = JuryProgram.LIMITS;
        long timeMs = limits.positive("validation_time", DomjudgeIni.MAX_SECONDS)
                .map(seconds -> (long) millis(seconds))
                .orElse(usual.cpuMs());
        int memoryMb = Math.max(
                usual.memoryMb(), limits.whole("validation_memory", 1, MAX_MB).orElse(0));
        int outputMb =
                Math.min(limits.whole("validation_output", 1, MAX_MB).orElse(0), RunLimits.MAX_OUTPUT_BYTES >> 20);
        return new RunLimits(timeMs, timeMs, memoryMb, usual.stackMb(), Math.max(usual.outputBytes(), outputMb << 20));
    }

    private static Map<String, String> constants(YamlMap stated) {
        Map<String, String> constants = new HashMap<>();
        for (String name : stated.keys()) {
            if (stated.isMap(name)) {
                YamlMap variants = stated.map(name);
                variants.keys()
                        .forEach(variant -> constants.put(
                                name + "." + variant, variants.text(variant).orElse("")));
            } else {
                constants.put(name + ".value", stated.text(name).orElse(""));
            }
            constants.put(name, constants.getOrDefault(name + ".value", ""));
        }
        return constants;
    }

    private static int millis(double seconds) {
        return (int) Math.max(1, Math.round(seconds * 1000));
    }
}
