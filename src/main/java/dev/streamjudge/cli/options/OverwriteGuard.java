package dev.streamjudge.cli.options;

import dev.streamjudge.intake.Intake;
import dev.streamjudge.io.SameFile;
import dev.streamjudge.report.data.Gradebook;
import dev.streamjudge.report.html.HtmlReport;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Keeps a report, a gradebook or a file of grades from replacing somebody's work.
 *
 * @param inputs the files and folders that the command reads
 * @param problemFolders in which, unlike in the others, links to folders are followed
 */
public record OverwriteGuard(List<Path> inputs, List<Path> problemFolders) {
    /** Holds the header of a gradebook with thousands of problems. */
    private static final int START_BYTES = 1 << 20;

    private static final Pattern PAGE_NAME = Pattern.compile("(?i)\\.html?$");
    private static final Pattern CSV_NAME = Pattern.compile("(?i)\\.csv$");

    void checkReport(Path file) throws IOException {
        if (Files.isRegularFile(file)) {
            refuseInput("--report", file);
            refuseUnlessEarlier("--report", file, HtmlReport::isStartOfOne, PAGE_NAME);
        }
    }

    void checkGradebook(Path file) throws IOException {
        if (Files.isRegularFile(file)) {
            refuseInput("--gradebook", file);
            if (Files.isReadable(file) && Intake.holdsSubmissions(file)) {
                throw refusal("--gradebook", file, "a table of submissions");
            }
            refuseUnlessEarlier("--gradebook", file, Gradebook::isStartOfOne, CSV_NAME);
        }
    }

    /** @param isEarlier tells the file that an earlier run wrote from the same roster */
    void checkGrades(Path file, Predicate<Path> isEarlier) throws IOException {
        if (!CSV_NAME.matcher(file.toString()).find()) {
            throw new UsageException("--grades writes CSV, so its name must end in .csv");
        } else if (Files.isRegularFile(file)) {
            refuseInput("--grades", file);
            if (Files.size(file) > 0 && !isEarlier.test(file)) {
                throw refusal("--grades", file, "a file that was not made from this roster");
            }
        }
    }

    private void refuseInput(String option, Path file) {
        Optional<Path> input = Stream.concat(inputs.stream(), problemFolders.stream())
                .filter(path -> SameFile.is(path, file))
                .findFirst();
        if (input.isPresent()) {
            throw refusal(option, file, "the input " + input.get());
        }
    }

    private void refuseUnlessEarlier(String option, Path file, Predicate<String> isEarlier, Pattern usualName)
            throws IOException {
        String start = startOf(file);
        if (isEarlier.test(start)) {
            return;
        }
        for (Path folder : inputs) {
            refuseInside(folder, Set.of(), option, file);
        }
        for (Path folder : problemFolders) {
            refuseInside(folder, Set.of(FileVisitOption.FOLLOW_LINKS), option, file);
        }
        // In `grade --report 9081.py a.csv` the report's name was forgotten, so the source is not among the inputs.
        if (Files.size(file) > 0
                && !usualName.matcher(file.toRealPath().toString()).find()) {
            throw refusal(option, file, "a file that is not a " + option.substring(2));
        }
    }

    /** Goes by the files' identity and not by their paths, so that hard links are found too. */
    private static void refuseInside(Path folder, Set<FileVisitOption> links, String option, Path file)
            throws IOException {
        if (!Files.isDirectory(folder)) {
            return;
        }
        Files.walkFileTree(folder.resolve("."), links, Integer.MAX_VALUE, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult visitFile(Path found, BasicFileAttributes attributes) {
                if (SameFile.is(found, file)) {
                    throw refusal(option, file, "the input " + found.normalize());
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path found, IOException e) {
                return FileVisitResult.CONTINUE;
            }
        });
    }

    private static String startOf(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(START_BYTES), StandardCharsets.UTF_8);
        } catch (IOException e) {
            return "";
        }
    }

    private static UsageException refusal(String option, Path file, String victim) {
        return new UsageException(option + " " + file + " would overwrite " + victim + "; name another file");
    }
}
