package dev.streamjudge.intake;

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

/** Lists the files of a folder that may be submissions or tell about one. */
final class Folder {
    private final Path root;
    private final OpenFiles openFiles;
    private final List<Entry> entries = new ArrayList<>();

    private Folder(Path root, OpenFiles openFiles) {
        this.root = root;
        this.openFiles = openFiles;
    }

    static List<Entry> list(Path root, OpenFiles openFiles) throws IOException {
        Folder folder = new Folder(root.toRealPath(), openFiles);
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
        children.sort(null);
        for (Path child : children) {
            String path = prefix + DiskNames.of(child);
            try {
                add(child, path);
            } catch (IOException e) {
                entries.add(new Entry.Broken(path, IoErrors.cause(e)));
            }
        }
    }

    private void add(Path file, String path) throws IOException {
        String name = Names.fileName(path);
        if (name.startsWith(".")) {
            return;
        }
        BasicFileAttributes attributes =
                Files.readAttributes(file, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
        if (attributes.isRegularFile()) {
            addFile(file, path, attributes.size());
        } else if (attributes.isDirectory() && !FileKind.isToolFolder(name)) {
            addChildren(file, path + "/");
        } else if (attributes.isSymbolicLink() && !FileKind.isToolFolder(name)) {
            addLink(file, path);
        }
    }

    private void addFile(Path file, String path, long size) throws IOException {
        FileKind kind = FileKind.of(path);
        if (kind == FileKind.ZIP) {
            entries.addAll(Zip.list(file, path + "/", openFiles));
        } else if (kind != FileKind.OTHER) {
            entries.add(new Entry.File(path, size, () -> Files.newInputStream(file)));
        }
    }

    /** A link to one of the folder's own folders is left out, since those files are listed under their real path. */
    private void addLink(Path link, String path) throws IOException {
        boolean staysInside = Files.exists(link) && link.toRealPath().startsWith(root);
        if (staysInside && Files.isRegularFile(link)) {
            addFile(link, path, Files.size(link));
        } else if (!staysInside && (FileKind.of(path) == FileKind.SOURCE || Files.isDirectory(link))) {
            entries.add(new Entry.Link(path));
        }
    }
}
