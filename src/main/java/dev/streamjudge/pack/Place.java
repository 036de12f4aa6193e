package dev.streamjudge.pack;

import dev.streamjudge.io.HostException;
import dev.streamjudge.io.IoErrors;
import dev.streamjudge.problem.BrokenProblemException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Where a problem was found.
 *
 * @param top the highest folder in which its {@code testlib.h} is looked for
 * @param rival another problem that has the same id and as good a claim to it
 */
record Place(
        String id, Kind kind, Path path, Path top, @Nullable Path rival) implements Settings.Source {
    enum Kind {
        GENERATOR_FOLDER,
        PACKAGE,
        ZIP
    }

    /** Reads one small file, for a listing that should not have to look at all the others. */
    @Override
    public Optional<String> text(String name) {
        try {
            if (kind == Kind.ZIP) {
                return PackageZip.text(path, name);
            }
            Path file = path.resolve(name);
            BasicFileAttributes facts =
                    Files.readAttributes(file, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
            return facts.isRegularFile()
                    ? Optional.of(
                            PlainText.ofSettings(name, new StoredFile(file, facts.size(), facts.lastModifiedTime())))
                    : Tree.read(path, Tree.Scope.PACKAGE).text(name);
        } catch (NoSuchFileException e) {
            return Optional.empty();
        } catch (IOException e) {
            throw new BrokenProblemException("its files cannot be read: " + IoErrors.fileAndCause(e));
        } catch (HostException e) {
            throw new BrokenProblemException(e.getMessage());
        }
    }
}
