package dev.streamjudge.pack.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.streamjudge.io.HostException;
import dev.streamjudge.problem.BrokenProblemException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PreparedCacheTest {
    @TempDir
    Path root;

    private final AtomicInteger builds = new AtomicInteger();

    private PreparedCache store() {
        return new PreparedCache(() -> root, 150);
    }

    private PreparedCache.CachedFolder get(PreparedCache store, String key) {
        return store.get(List.of(key), () -> {}, folder -> {
            builds.incrementAndGet();
            Files.writeString(folder.resolve("file"), key);
        });
    }

    @Test
    void manyThreadsAndLaterProcessesShareOneBuild() {
        PreparedCache store = store();
        List<CompletableFuture<PreparedCache.CachedFolder>> all = IntStream.range(0, 8)
                .mapToObj(i -> CompletableFuture.supplyAsync(() -> get(store, "a"), work -> new Thread(work).start()))
                .toList();
        all.forEach(shelf -> assertThat(shelf.join().lines("file")).containsExactly("a"));
        get(store(), "a");
        assertThat(builds).hasValue(1);
    }

    @Test
    void aDamagedEntryIsMadeAgain() throws IOException {
        PreparedCache store = store();
        Files.writeString(get(store, "a").folder().resolve("file"), "");
        assertThat(get(store, "a").lines("file")).containsExactly("a");
    }

    @Test
    void aTroubleOfTheHostIsNotRemembered() {
        PreparedCache store = store();
        assertThatThrownBy(() -> store.get(List.of("a"), () -> {}, folder -> {
                    throw new IOException("No space left on device");
                }))
                .isInstanceOf(HostException.class);
        assertThat(get(store, "a").lines("file")).containsExactly("a");
    }

    @Test
    void aFaultIsRememberedByThisProcessAlone() {
        PreparedCache store = store();
        BrokenProblemException fault = new BrokenProblemException("wrong");
        assertThatThrownBy(() -> store.get(List.of("a"), () -> {}, folder -> {
                    throw fault;
                }))
                .isSameAs(fault);
        assertThatThrownBy(() -> get(store, "a")).isSameAs(fault);
        assertThat(get(store(), "a").lines("file")).containsExactly("a");
    }

    @Test
    void whatWasUnusedTheLongestMakesRoomButNothingInUse() throws IOException {
        Path old = get(store(), "old").folder();
        Files.setLastModifiedTime(old.getParent(), FileTime.fromMillis(0));
        List<Path> recent =
                Stream.of("a", "b", "c").map(key -> get(store(), key).folder()).toList();
        assertThat(old).doesNotExist();
        assertThat(recent).allMatch(Files::exists);
    }
}
