package dev.streamjudge.intake.git;

import dev.streamjudge.event.Details;
import dev.streamjudge.intake.author.AuthorLayout;
import dev.streamjudge.intake.author.Authors;
import dev.streamjudge.intake.clues.HubReadme;
import dev.streamjudge.intake.clues.OnlineJudge;
import dev.streamjudge.intake.clues.PathClueReader;
import dev.streamjudge.intake.clues.PathClues;
import dev.streamjudge.intake.clues.SourceFile;
import dev.streamjudge.intake.files.DiskNames;
import dev.streamjudge.intake.files.FileContent;
import dev.streamjudge.intake.files.PathNames;
import dev.streamjudge.intake.files.ReadContext;
import dev.streamjudge.problem.Problems;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.jgit.errors.MissingObjectException;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.PersonIdent;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;
import org.jspecify.annotations.Nullable;

/** Every version of every source file under a path in a git repository. */
public final class GitHistory {
    private static final int ID_DIGITS = 12;

    private final Repository repository;
    private final List<String> surroundings;
    private final String scope;
    private final ReadContext context;

    private GitHistory(Repository repository, List<String> surroundings, String scope, ReadContext context) {
        this.repository = repository;
        this.surroundings = surroundings;
        this.scope = scope;
        this.context = context;
    }

    public static GitHistory open(Path path, ReadContext context) throws IOException {
        ReadOnlyGit.install();
        Path real = path.toRealPath();
        for (Path top = real; top != null; top = top.getParent()) {
            File folder = top.toFile();
            FileRepositoryBuilder found = new FileRepositoryBuilder()
                    .addCeilingDirectory(folder.getParentFile())
                    .findGitDir(folder);
            if (found.getGitDir() != null) {
                Repository repository = build(found);
                context.openFiles().add(repository::close);
                List<String> names = DiskNames.along(real, context.decoder());
                String inside = String.join("/", names.subList(top.getNameCount(), names.size()));
                String scope = !inside.isEmpty() && Files.isDirectory(real) ? inside + "/" : inside;
                return new GitHistory(repository, DiskNames.along(top, context.decoder()), scope, context);
            }
        }
        throw new IOException("--history needs a git repository, and this is not in one");
    }

    /** Returns when the last commit of a repository was made, if the folder is one that can be read. */
    public static Optional<OffsetDateTime> lastCommitIn(Path folder) {
        ReadOnlyGit.install();
        try (Repository repository = build(
                new FileRepositoryBuilder().setGitDir(folder.resolve(".git").toFile()))) {
            ObjectId head = repository.resolve(Constants.HEAD);
            PersonIdent committer =
                    head == null ? null : repository.parseCommit(head).getCommitterIdent();
            return Optional.ofNullable(committer)
                    .map(made ->
                            made.getWhenAsInstant().atZone(made.getZoneId()).toOffsetDateTime());
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    private static Repository build(FileRepositoryBuilder found) throws IOException {
        try {
            Repository repository = found.setMustExist(true).build();
            if ("sha256".equalsIgnoreCase(repository.getConfig().getString("extensions", null, "objectformat"))) {
                repository.close();
                throw new IOException(
                        "the repository has SHA-256 ids, which cannot be read here; grade its files without --history");
            }
            return repository;
        } catch (IllegalArgumentException e) {
            throw new IOException("the repository's configuration is damaged", e);
        }
    }

    /** Lists the versions, oldest first. Each is described when it is asked for, since that may read a README. */
    public List<Supplier<SourceFile>> sourceFiles(Problems problems, AuthorLayout layout, boolean trustTitles)
            throws IOException {
        List<FileVersion> versions = versions();
        if (versions.isEmpty()) {
            throw new IOException("no source file was ever committed there");
        }
        List<String> paths = versions.stream()
                .flatMap(version -> Stream.of(version.path(), version.laterPath()))
                .distinct()
                .toList();
        PathClueReader pathReader = new PathClueReader(problems, surroundings, paths, trustTitles);
        return versions.stream()
                .<Supplier<SourceFile>>map(version -> () -> describe(version, pathReader, layout))
                .toList();
    }

    private List<FileVersion> versions() throws IOException {
        ObjectId head = repository.resolve(Constants.HEAD);
        if (head == null) {
            throw new IOException("the branch " + repository.getBranch() + " has no commits");
        }
        try {
            return VersionWalk.list(repository, head, scope, context);
        } catch (MissingObjectException e) {
            throw new IOException("the repository lacks a part of its history; clone it without --filter", e);
        }
    }

    private SourceFile describe(FileVersion version, PathClueReader pathReader, AuthorLayout layout) {
        // People move a file to give it its number, or to correct that.
        PathClues later = pathReader.read(version.laterPath());
        PathClues clues = later.problems().isEmpty() && later.site() == null ? pathReader.read(version.path()) : later;
        HubReadme readme = version.readme() == null
                ? null
                : HubReadme.read(
                                PathNames.folder(version.path()) + "README.md",
                                content(version.readme()),
                                context.decoder())
                        .orElse(null);
        String path = version.path().substring(PathNames.folder(scope).length());
        String author = layout == AuthorLayout.AUTO
                ? version.author()
                : Authors.by(layout).of(path);
        Details details = new Details(author, version.time(), path, null, recorded(version, readme));
        String id = version.path() + "@" + version.commit().name().substring(0, ID_DIGITS);
        return new SourceFile(id, PathNames.fileName(path), content(version.blob()), clues, readme, details);
    }

    /** A bulk upload has no figures in its subject, only in the READMEs. */
    private static Details.@Nullable Recorded recorded(FileVersion version, @Nullable HubReadme readme) {
        if (version.recorded() == null && readme != null && readme.site().equals(OnlineJudge.BOJ)) {
            return readme.isAbout(version.path()) ? readme.recorded() : null;
        }
        return version.recorded();
    }

    private FileContent content(ObjectId blob) {
        return () -> repository.open(blob, Constants.OBJ_BLOB).openStream();
    }
}
