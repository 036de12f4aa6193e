package dev.streamjudge.language;

import dev.streamjudge.language.Language.Allowance;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;

/** Java, on the JDK that we run on. */
final class Java {
    static final Language LANGUAGE = new Language(
            "java",
            "Java",
            "(java|(open)?jdk)[\\d.]*",
            List.of("java"),
            new Allowance(2, 1000, 2, 16),
            """
            public class Main {
                public static void main(String[] arguments) {
                    java.util.Scanner in = new java.util.Scanner(System.in);
                    System.out.println(in.nextInt() + in.nextInt());
                }
            }
            """,
            "run streamjudge on a JDK, for instance after: sudo apt-get install default-jdk-headless",
            Java::find,
            true,
            null);

    private Java() {}

    private static Optional<Toolchain> find(Workshop workshop) {
        String version = "Java " + System.getProperty("java.version");
        return Files.exists(Jvm.HOME.resolve("bin/javac"))
                ? Optional.of(new JvmToolchain(
                        workshop, version, JavaCompileJob.class, List.of(), box -> box.programPath("")))
                : Optional.empty();
    }
}
