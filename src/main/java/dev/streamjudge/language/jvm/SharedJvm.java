package dev.streamjudge.language.jvm;

import dev.streamjudge.sandbox.Box;
import dev.streamjudge.sandbox.Command;
import java.util.HashMap;
import java.util.Map;

/** Puts {@link SharedJvmMain} and a program's rewritten classes into its box, where a new JVM does not see them. */
final class SharedJvm {
    private static final String HOST = ".shared/host/";
    private static final String CLASSES = ".shared/classes/";
    private static final Map<String, byte[]> HOST_FILES = Jvm.classFiles(SharedJvmMain.class);

    private SharedJvm() {}

    /** Returns the command that starts it. {@code java} has the options of a new JVM, and so the same heap and stack. */
    static Command install(Box box, Command java, ClassPath classPath, Map<String, byte[]> classes, String mainClass) {
        Map<String, byte[]> files = new HashMap<>();
        HOST_FILES.forEach((path, bytes) -> files.put(HOST + path, bytes));
        classes.forEach((name, bytes) -> files.put(CLASSES + name + ClassPath.CLASS_FILE, bytes));
        box.put(files);
        // With these, identity hash codes are consecutive numbers, and so can be counted.
        return java.plus("-XX:+UnlockExperimentalVMOptions", "-XX:hashCode=3")
                .plus("-cp", classPath.librariesAnd(box.programPath(HOST)), SharedJvmMain.class.getName())
                .plus(box.scratchPath(), box.programPath(CLASSES), mainClass);
    }
}
