package dev.streamjudge.intake.files;

/** Something found in a folder or zip. */
public sealed interface ListedFile {
    /** Returns the path from the folder or zip, in NFC and with forward slashes. */
    String path();

    record Regular(String path, long size, FileContent content) implements ListedFile {}

    /** A hidden file, or a folder that is not looked into or holds nothing. The path of a folder ends with a slash. */
    record PassedOver(String path, boolean empty) implements ListedFile {}

    /** A symbolic link that is not followed. */
    record Link(String path) implements ListedFile {}

    /** A folder or zip whose files cannot be listed. */
    record Broken(String path, String cause) implements ListedFile {}
}
