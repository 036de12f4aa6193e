package dev.streamjudge.intake;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.streamjudge.catalog.Catalog;
import dev.streamjudge.event.Details;
import dev.streamjudge.event.Submission;
import dev.streamjudge.intake.author.AuthorLayout;
import dev.streamjudge.intake.item.Item;
import dev.streamjudge.intake.item.Items;
import dev.streamjudge.language.Languages;
import dev.streamjudge.problem.Description;
import dev.streamjudge.problem.Problem;
import dev.streamjudge.problem.Problems;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Builds archives, reads them, and puts items in a few words. */
public final class Fixtures {
    public static final String PROGRAM = "print(input())\n";

    /** The built-in problems, and some that stand for packages. */
    public static final Problems PROBLEMS = new Problems(Stream.concat(
                    Catalog.problems().stream(),
                    Stream.of("hello", "different", "sort", "main", "cf1922", "boj-1012", "boj-1000", "boj-2023")
                            .map(Fixtures::problemCalled))
            .toList());

    public static final IntakeOptions DEFAULT_OPTIONS = new IntakeOptions(null, AuthorLayout.AUTO, false, true, null);

    private Fixtures() {}

    /** Intake asks a problem for nothing but its names. */
    private static Problem problemCalled(String id) {
        return problemCalled(id, "Title of " + id);
    }

    static Problem problemCalled(String id, String title) {
        Description description = new Description(id, title, title, "", "");
        return (Problem) Proxy.newProxyInstance(
                Problem.class.getClassLoader(),
                new Class<?>[] {Problem.class},
                (proxy, method, arguments) -> switch (method.getName()) {
                    case "id" -> id;
                    case "description" -> description;
                    case "aliases" -> description.aliases();
                    case "equals" -> proxy == arguments[0];
                    default -> throw new UnsupportedOperationException(method.getName());
                });
    }

    public static Path write(Path root, String path, byte[] content) throws IOException {
        Path file = root.resolve(path);
        Files.createDirectories(file.getParent());
        return Files.write(file, content);
    }

    public static Path write(Path root, String path, String content) throws IOException {
        return write(root, path, content.getBytes(UTF_8));
    }

    public static String hubReadme(String title, String link) {
        return """
                # [Silver I] %s - 1\s

                [문제 링크](%s)\s

                ### 성능 요약

                메모리: 31120 KB, 시간: 44 ms

                ### 제출 일자

                2024년 3월 5일 09:07:01

                ### 문제 설명
                """.formatted(title, link);
    }

    public static List<Item> read(Path... paths) throws IOException {
        return read(DEFAULT_OPTIONS, paths);
    }

    public static List<Item> read(IntakeOptions options, Path... paths) throws IOException {
        List<String> names = Arrays.stream(paths).map(Path::toString).toList();
        return drain(new Intake(PROBLEMS, Languages.builtIn(), options)
                .open(names, InputStream.nullInputStream(), warning -> {}));
    }

    public static Items openStdin(InputStream stdin) throws IOException {
        return new Intake(PROBLEMS, Languages.builtIn(), DEFAULT_OPTIONS).open(List.of("-"), stdin, warning -> {});
    }

    public static List<Item> readStdin(byte[] bytes) throws IOException {
        return drain(openStdin(new ByteArrayInputStream(bytes)));
    }

    public static List<Item> readStdin(String text) throws IOException {
        return readStdin(text.getBytes(UTF_8));
    }

    public static List<Item> drain(Items items) throws IOException {
        try (items) {
            List<Item> all = new ArrayList<>();
            for (Item item = items.next(); item != null; item = items.next()) {
                all.add(item);
            }
            return all;
        }
    }

    public static Submission submission(Item item) {
        return ((Item.Ready) item).submission();
    }

    public static String source(Item item) {
        return ((Submission.Program) submission(item).content()).source();
    }

    public static String id(Item item) {
        if (item instanceof Item.NotGraded skipped) {
            return skipped.id();
        }
        return item instanceof Item.Unreadable bad ? bad.id() : submission(item).id();
    }

    public static Details details(Item item) {
        if (item instanceof Item.NotGraded skipped) {
            return skipped.details();
        }
        return item instanceof Item.Unreadable bad
                ? bad.details()
                : submission(item).details();
    }

    /** Returns the problem of a submission, the reason for a skip, or the message of an unreadable item. */
    public static String outcome(Item item) {
        if (item instanceof Item.NotGraded skipped) {
            return skipped.reason() + (skipped.problem() == null ? "" : " " + skipped.problem());
        }
        return item instanceof Item.Unreadable bad
                ? bad.message()
                : submission(item).problem();
    }

    /** Returns the id of each submission, and {@code !} with the place of each unreadable record. */
    public static List<String> idsAndFaults(List<Item> items) {
        return items.stream()
                .map(item -> item instanceof Item.Unreadable bad
                        ? "!" + bad.message().substring(0, bad.message().indexOf(": "))
                        : id(item))
                .toList();
    }
}
