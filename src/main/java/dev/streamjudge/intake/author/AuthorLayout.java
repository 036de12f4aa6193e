package dev.streamjudge.intake.author;

import java.util.Locale;

/** Where the path of a source file names its author. */
public enum AuthorLayout {
    /** The top folder where the folders look like a class; nobody in one person's archive. */
    AUTO,
    /** {@code kim/week1/1260.py} */
    TOP_FOLDER,
    /** {@code week1/kim/bfs/1260.py} */
    SECOND_FOLDER,
    /** {@code week1/1260/kim/Main.java} */
    PARENT_FOLDER,
    /** {@code 1260/kim.py} */
    FILE_NAME,
    /** {@code kim_1260.py} */
    FILE_PREFIX,
    /** {@code B1260_kim.py} */
    FILE_SUFFIX,
    NONE;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
