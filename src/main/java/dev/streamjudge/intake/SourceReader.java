package dev.streamjudge.intake;

import dev.streamjudge.event.BadSubmissionException;
import dev.streamjudge.event.Details;
import dev.streamjudge.event.EventLimits;
import dev.streamjudge.event.Submission;
import dev.streamjudge.intake.clues.ProblemFinder;
import dev.streamjudge.intake.clues.ProblemMatch;
import dev.streamjudge.intake.clues.SourceFile;
import dev.streamjudge.intake.files.FileContent;
import dev.streamjudge.intake.files.PathNames;
import dev.streamjudge.intake.files.ReadContext;
import dev.streamjudge.intake.item.Item;
import dev.streamjudge.intake.item.SkipReason;
import dev.streamjudge.intake.program.Programs;
import dev.streamjudge.io.IoErrors;
import dev.streamjudge.language.PythonVersion;
import dev.streamjudge.problem.Problems;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Makes the one item of a source file. */
final class SourceReader {
    /** UTF-16 takes two bytes where the event takes one, and two for its mark. */
    private static final int MAX_FILE_BYTES = 2 * EventLimits.SOURCE_BYTES + 2;

    private static final Pattern PYTHON_CODING =
            Pattern.compile("\\A((?:.*\\R)??[ \\t]*#.*?coding[:=][ \\t]*+)(?!(?i:utf-?8))[-\\w.]+");

    private final ReadContext context;
    private final ProblemFinder finder;
    private final @Nullable String chosenProblem;

    SourceReader(Problems problems, IntakeOptions options, ReadContext context) {
        this.context = context;
        this.finder = new ProblemFinder(problems, options.gradedHere());
        this.chosenProblem = options.problem();
    }

    /** Returns nothing for a file that shares the row of a program. */
    Optional<PendingInput> pending(Programs programs, String path, Supplier<SourceFile> file) {
        Optional<Supplier<Item>> item = switch (programs.useOf(path)) {
            case ENTRY -> Optional.of(() -> read(file.get().using(programs.filesOf(path))));
            case PART -> Optional.empty();
            case UNUSED ->
                Optional.of(
                        () -> notAProgram(file.get(), "it cannot be run by itself, and no program beside it uses it"));
            case TEST_CODE -> Optional.of(() -> notAProgram(file.get(), "it tests other code"));
        };
        return item.map(PendingInput.OneItem::new);
    }

    private static Item notAProgram(SourceFile file, String message) {
        return skipped(file, new ProblemMatch.Skip(SkipReason.NOT_A_PROGRAM, null, message));
    }

    Item read(SourceFile file) {
        Optional<String> language = context.languages().idOfFileName(file.name());
        if (language.isEmpty()) {
            return skipped(file, ungradedLanguage(file));
        }
        Optional<ProblemMatch.Skip> ruledOut =
                chosenFor(file) != null ? Optional.empty() : finder.ruleOut(file.clues(), file.readme());
        try {
            return ruledOut.isPresent() ? skipped(file, ruledOut.get()) : readText(file);
        } catch (IOException e) {
            return unreadable(file, chosenFor(file), IoErrors.cause(e));
        }
    }

    private @Nullable String chosenFor(SourceFile file) {
        return chosenProblem != null ? chosenProblem : file.assumedProblem();
    }

    private Item readText(SourceFile file) throws IOException {
        byte[] bytes = file.content().readAtMost(MAX_FILE_BYTES + 1);
        String source = context.decoder().text(file.id(), bytes);
        String chosen = chosenFor(file);
        ProblemMatch finding =
                chosen != null ? new ProblemMatch.Found(chosen) : finder.find(file.clues(), file.readme(), source);
        if (!(finding instanceof ProblemMatch.Found found)) {
            return skipped(file, (ProblemMatch.Skip) finding);
        } else if (bytes.length > MAX_FILE_BYTES) {
            return unreadable(file, found.problem(), "the source is too large, allowed 512 KiB");
        } else if (source.indexOf('\0') >= 0) {
            return unreadable(file, found.problem(), "this is not text: it has a zero byte");
        }
        String language = context.languages().idOfFile(file.name(), source).orElseThrow();
        if (language.equals("python") && PythonVersion.isTwo(source)) {
            return skipped(
                    file,
                    new ProblemMatch.Skip(
                            SkipReason.LANGUAGE, found.problem(), "this is Python 2, which is not graded"));
        }
        if (PathNames.ending(file.name()).startsWith("py")) {
            // The source travels as UTF-8, and Python would believe a line that says otherwise.
            source = PYTHON_CODING.matcher(source).replaceFirst("$1utf-8");
        }
        Map<String, String> fields = fieldsOf(file, found.problem(), language, source);
        int room = 2 * EventLimits.FILES_BYTES + 2;
        for (Map.Entry<String, FileContent> other : file.files().entrySet()) {
            byte[] content = other.getValue().readAtMost(room + 1);
            room -= content.length;
            if (room < 0) {
                return unreadable(file, found.problem(), "the files that it uses are too large, allowed 2 MiB in all");
            }
            fields.put(
                    "files." + other.getKey(),
                    context.decoder().text(PathNames.folder(file.id()) + other.getKey(), content));
        }
        try {
            return new Item.Ready(Submission.fromFields(fields, null, null));
        } catch (BadSubmissionException e) {
            return unreadable(file, found.problem(), e.getMessage());
        }
    }

    /** An empty text stands for a detail that is absent.  */
    private static Map<String, String> fieldsOf(SourceFile file, String problem, String language, String source) {
        Details details = file.details();
        Map<String, String> fields = new LinkedHashMap<>();
        fields.put("id", file.id());
        fields.put("problem", problem);
        fields.put("language", language);
        fields.put("source", source);
        fields.put("author", Objects.toString(details.author(), ""));
        fields.put("submittedAt", Objects.toString(details.submittedAt(), ""));
        fields.put("path", Objects.toString(details.path(), ""));
        if (details.metadata() != null) {
            fields.put("metadata", details.metadata());
        }
        if (details.recorded() != null) {
            fields.put("recorded.verdict", Objects.toString(details.recorded().verdict(), ""));
            fields.put("recorded.timeMs", Objects.toString(details.recorded().timeMs(), ""));
            fields.put("recorded.memoryKb", Objects.toString(details.recorded().memoryKb(), ""));
        }
        return fields;
    }

    private ProblemMatch.Skip ungradedLanguage(SourceFile file) {
        String chosen = chosenFor(file);
        List<String> named = chosen != null ? List.of(chosen) : file.clues().problems();
        return new ProblemMatch.Skip(
                SkipReason.LANGUAGE,
                named.size() == 1 ? named.get(0) : null,
                "files that end in ." + PathNames.ending(file.name()) + " are not graded");
    }

    private static Item skipped(SourceFile file, ProblemMatch.Skip skip) {
        return new Item.NotGraded(
                file.id(), skip.problem(), file.details(), skip.reason().words(), skip.message());
    }

    private static Item unreadable(SourceFile file, @Nullable String problem, String cause) {
        return new Item.Unreadable(file.id(), problem, file.details(), file.id() + ": " + cause);
    }
}
