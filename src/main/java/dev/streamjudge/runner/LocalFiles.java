package dev.streamjudge.runner;

import dev.streamjudge.sandbox.Box;
import dev.streamjudge.sandbox.Scratch;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The files that a program may use in place of its standard streams: a contest's, or those left from testing at home. */
public record LocalFiles(List<String> inputs, List<String> outputs) {
    public static final LocalFiles NONE = new LocalFiles(List.of(), List.of());

    private static final int MAX_NAMES = 8;
    private static final String INPUT_COPY = ".input";
    private static final Pattern COMMENT_LINE = Pattern.compile("\\s*(//|/\\*|\\*|#(?!\\s*define)).*");
    private static final Pattern FILE_NAME =
            Pattern.compile("[\"'`](?:\\$\\{\\w+})?([^\"'`\\p{Cntrl}]{1,200}\\.(?i:txt|inp?|out|dat))[\"'`]");

    /** Finds the file names in a source. */
    public static LocalFiles namedIn(String source, @Nullable String contestStem) {
        Stream<String> contest = contestStem != null && source.contains(contestStem)
                ? Stream.of(contestStem + ".in", contestStem + ".out")
                : Stream.empty();
        Stream<String> quoted = source.lines()
                .filter(line -> !COMMENT_LINE.matcher(line).matches())
                .flatMap(line -> FILE_NAME.matcher(line).results())
                .map(name -> name.group(1).replace("\\\\", "\\"));
        List<String> inputs = new ArrayList<>();
        List<String> outputs = new ArrayList<>();
        Stream.concat(contest, quoted).distinct().limit(MAX_NAMES).forEach(name -> {
            String lastPart = name.toLowerCase(Locale.ROOT).replaceFirst(".*[/\\\\]", "");
            (lastPart.matches("(.*[^a-z])?out(put)?([^a-z].*)?") ? outputs : inputs).add(name);
        });
        return new LocalFiles(inputs, outputs);
    }

    public boolean isEmpty() {
        return inputs.isEmpty() && outputs.isEmpty();
    }

    /** A name may be joined to the working folder or to the program's own, so the input is offered at each. */
    Scratch offering(byte[] input, Box box) {
        if (inputs.isEmpty()) {
            return Scratch.EMPTY;
        }
        Map<String, String> links = new HashMap<>();
        for (String name : inputs) {
            for (String start : List.of("", "./", Scratch.PROGRAM_FOLDER)) {
                links.put(start + name, box.scratchPath() + "/" + INPUT_COPY);
            }
        }
        return new Scratch(Map.of(INPUT_COPY, input), links);
    }

    /** Returns what the last run wrote to an output file, or else to standard output. */
    byte[] output(byte[] standardOutput, Box box) {
        Map<String, byte[]> files = outputs.isEmpty() ? Map.of() : box.scratchFiles();
        return outputs.stream()
                .map(name -> files.getOrDefault(name.replaceFirst("^\\./", ""), new byte[0]))
                .filter(written -> written.length > 0)
                .findFirst()
                .orElse(standardOutput);
    }

    /** Says which files were served, unless the problem itself asks for them. */
    public Optional<String> note(@Nullable String contestStem) {
        List<String> names = Stream.concat(inputs.stream(), outputs.stream()).toList();
        boolean asTheProblemAsks =
                names.stream().allMatch(name -> name.equals(contestStem + ".in") || name.equals(contestStem + ".out"));
        return asTheProblemAsks
                ? Optional.empty()
                : Optional.of("files served as standard input and output (" + String.join(", ", names)
                        + "); other judges may have no such files");
    }
}
