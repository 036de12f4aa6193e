package dev.streamjudge.event;

/** The sizes that events keep to, in bytes of UTF-8. */
public final class EventLimits {
    public static final int EVENT_BYTES = 8 << 20;
    public static final int SOURCE_BYTES = 512 << 10;
    public static final int METADATA_BYTES = 16 << 10;

    /** For the {@code files} of a program, with their paths. */
    public static final int FILES_BYTES = 2 << 20;

    public static final int FILES = 100;

    /** Where each text of a run on a custom input is cut. */
    public static final int CUSTOM_OUTPUT_BYTES = 64 << 10;

    /** For each of {@code id}, {@code author}, {@code path} and the other short fields. */
    public static final int NAME_BYTES = 1 << 10;

    /** Where each text of a verdict or rejection is cut. */
    public static final int TEXT_BYTES = 4 << 10;

    public static final int JSON_DEPTH = 64;

    private EventLimits() {}
}
