package dev.streamjudge.io;

import java.io.EOFException;
import java.io.File;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Explains a failed file operation in a few words, as Java's own message is often only the file's name. */
public final class IoErrors {
    private IoErrors() {}

    /** Returns the cause alone, for a sentence that already names the file. */
    public static String cause(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "no such file or folder";
        } else if (failure instanceof AccessDeniedException) {
            return "permission denied";
        } else if (failure instanceof FileAlreadyExistsException) {
            return "a file of that name exists";
        } else if (failure instanceof EOFException) {
            return "the file is cut short";
        }
        String message = failure instanceof FileSystemException named ? named.getReason() : failure.getMessage();
        return message != null ? message : failure.getClass().getSimpleName();
    }

    /** Returns the file's name and the cause, but not the file's path, which a verdict should not give away. */
    public static String fileAndCause(IOException failure) {
        String file = failure instanceof FileSystemException named ? named.getFile() : null;
        return (file == null ? "" : new File(file).getName() + ": ") + cause(failure);
    }
}
