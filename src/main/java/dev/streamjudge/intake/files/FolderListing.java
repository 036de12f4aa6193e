package dev.streamjudge.intake.files;

import dev.streamjudge.io.IoErrors;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;

/** Lists the files of a folder. */
public final class FolderListing {
    private final Path root;
    private final ReadContext context;
    private final List<ListedFile> entries = new ArrayList<>();

    private FolderListing(Path root, ReadContext context) {
        this.root = root;
        this.context = context;
    }

    public static List<ListedFile> list(Path root, ReadContext context) throws IOException {
        FolderListing folder = new FolderListing(root.toRealPath(), context);
        folder.addChildren(folder.root, "");
        return folder.entries;
    }

    private void addChildren(Path folder, String prefix) throws IOException {
        List<Path> children = new ArrayList<>();
        try (DirectoryStream<Path> stream = Files.newDirectoryStream(folder)) {
            stream.forEach(children::add);
        } catch (DirectoryIteratorException e) {
            throw e.getCause();
        }
        if (children.isEmpty() && !prefix.isEmpty()) {
            entries.add(new ListedFile.PassedOver(prefix, true));
        }
        children.sort(null);
        for (Path child : children) {
            String path = prefix + DiskNames.of(child, context.decoder());
            try {
                add(child, path);
            } catch (IOException e) {
                entries.add(new ListedFile.Broken(path, IoErrors.cause(e)));
            }
        }
    }

    private void add(Path file, String path) throws IOException {
        String name = PathNames.fileName(path);
        boolean isFolder = Files.isDirectory(file);
        if (name.startsWith(".")
                || (isFolder && (FileKind.isToolFolder(name) || Files.exists(file.resolve(FileKind.VENV_MARK))))) {
            entries.add(new ListedFile.PassedOver(path + (isFolder ? "/" : ""), false));
            return;
        }
        BasicFileAttributes attributes =
                Files.readAttributes(file, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
        if (attributes.isRegularFile()) {
            addFile(file, path, attributes.size());
        } else if (attributes.isDirectory()) {
            addChildren(file, path + "/");
        } else if (attributes.isSymbolicLink()) {
            addLink(file, path);
        }
    }

    private void addFile(Path file, String path, long size) throws IOException {
        FileKind kind = context.kindOf(path);
        if (kind == FileKind.ZIP) {
            entries.addAll(ZipListing.list(file, path + "/", context));
        } else {
            entries.add(new ListedFile.Regular(path, size, () -> Files.newInputStream(file)));
        }
    }

    /** A link to one of the folder's own folders is left out, since those files are listed under their real path. */
    private void addLink(Path link, String path) throws IOException {
        boolean staysInside = Files.exists(link) && link.toRealPath().startsWith(root);
        if (staysInside && Files.isRegularFile(link)) {
            addFile(link, path, Files.size(link));
        } else if (!staysInside && (context.kindOf(path) == FileKind.SOURCE || Files.isDirectory(link))) {
            entries.add(new ListedFile.Link(path));
        }
    }
}
