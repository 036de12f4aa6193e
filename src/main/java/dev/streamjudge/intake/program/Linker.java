package dev.streamjudge.intake.program;

import java.util.Collection;
import java.util.List;

/** Knows how the files of one language use each other. */
interface Linker {
    /** Tells whether a program could start in this file. */
    boolean isEntry(String path);

    /** Tells whether a file that another program uses is a solution by itself too. */
    boolean isWhole(String path);

    /**
     * Returns the files that one file of a program uses.
     *
     * @param program the files found so far, the entry first
     */
    Collection<String> usedBy(String path, List<String> program);

    /** Returns more files that a program needs, once all that its files name are found. */
    default Collection<String> completing(List<String> program) {
        return List.of();
    }
}
