package dev.streamjudge.pack.icpc;

import dev.streamjudge.pack.files.FileTree;
import dev.streamjudge.pack.format.Heading;
import dev.streamjudge.pack.format.PreparedFolder;
import dev.streamjudge.pack.format.ProblemFormat;
import dev.streamjudge.pack.format.ProblemLocation;
import dev.streamjudge.pack.program.ProgramPool;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** An ICPC package as a folder, whose name is its id. */
public final class IcpcFolderFormat implements ProblemFormat {
    static final String NAME = "ICPC package";

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public Optional<ProblemLocation> inFolder(Path folder, List<String> names, Path root) {
        boolean isPackage = names.contains(IcpcConfig.FILE)
                || names.contains(DomjudgeIni.FILE)
                || (names.contains("data") && Files.isDirectory(folder.resolve("data/secret")));
        return isPackage
                ? Optional.of(new ProblemLocation(String.valueOf(folder.getFileName()), this, folder, root))
                : Optional.empty();
    }

    @Override
    public Heading heading(Path folder) {
        return IcpcConfig.read(name -> FileTree.textIn(folder, name)).heading();
    }

    @Override
    public FileTree files(Path folder) throws IOException {
        return FileTree.read(folder, FileTree.Scope.PACKAGE);
    }

    @Override
    public PreparedFolder open(ProblemLocation location, ProgramPool pool) {
        return IcpcProblem.open(location, pool.snapshot().tree(), pool);
    }
}
