package dev.streamjudge.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Tells whether two paths lead to one file, also through links. */
public final class SameFile {
    private SameFile() {}

    /** A path that cannot be followed is the same only as an equal one. */
    public static boolean is(Path one, Path other) {
        try {
            return Files.isSameFile(one, other);
        } catch (IOException e) {
            return false;
        }
    }
}
