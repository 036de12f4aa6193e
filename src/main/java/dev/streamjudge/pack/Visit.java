package dev.streamjudge.pack;

import dev.streamjudge.io.HostException;
import dev.streamjudge.io.IoErrors;
import dev.streamjudge.language.Languages;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** One thread's use of one state of a problem. Its files are made sense of only when that is needed. */
final class Visit implements AutoCloseable {
    private final Place place;
    private final Snapshot snapshot;
    private final Bench bench;
    private @Nullable Layout layout;

    Visit(Place place, Snapshot snapshot, Bench bench) {
        this.place = place;
        this.snapshot = snapshot;
        this.bench = bench;
    }

    Snapshot snapshot() {
        return snapshot;
    }

    Layout layout() {
        if (layout == null) {
            Languages languages = bench.toolchains().languages();
            layout = switch (place.kind()) {
                case GENERATOR_FOLDER -> new GeneratorProblem(GeneratorFolder.of(snapshot.tree(), languages), bench);
                case PACKAGE -> new IcpcProblem(new IcpcPackage(snapshot.tree(), languages), bench);
                case ZIP -> new IcpcProblem(new IcpcPackage(unpacked(), languages), bench);
            };
        }
        return layout;
    }

    @Override
    public void close() {
        bench.close();
    }

    private Tree unpacked() {
        Store.Shelf shelf = bench.prepared("unpacked", folder -> {
            PackageZip.unpack(place.path(), folder, bench::goOn);
            if (!snapshot.tree().files().containsValue(StoredFile.at(place.path()))) {
                throw new HostException(place.path().getFileName() + " changed while it was in use");
            }
        });
        try {
            return Tree.read(shelf.folder(), Tree.Scope.PACKAGE);
        } catch (IOException e) {
            throw new HostException("cannot read an unpacked zip: " + IoErrors.fileAndCause(e));
        }
    }
}
