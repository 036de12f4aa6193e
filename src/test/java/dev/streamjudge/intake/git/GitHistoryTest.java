package dev.streamjudge.intake.git;

import static dev.streamjudge.intake.Fixtures.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.streamjudge.event.Details;
import dev.streamjudge.intake.Fixtures;
import dev.streamjudge.intake.IntakeOptions;
import dev.streamjudge.intake.author.AuthorLayout;
import dev.streamjudge.intake.item.Item;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.util.List;
import org.eclipse.jgit.api.Git;
import org.eclipse.jgit.api.MergeCommand;
import org.eclipse.jgit.api.errors.GitAPIException;
import org.eclipse.jgit.lib.PersonIdent;
import org.eclipse.jgit.revwalk.RevCommit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GitHistoryTest {
    private static final OffsetDateTime START = OffsetDateTime.parse("2021-03-01T09:00+09:00");

    @TempDir
    Path scratch;

    private Path work;
    private Git git;
    private int days;

    @BeforeEach
    void createRepository() throws GitAPIException {
        ReadOnlyGit.install();
        work = scratch.resolve("work");
        git = Git.init().setDirectory(work.toFile()).setInitialBranch("main").call();
    }

    @AfterEach
    void closeRepository() {
        git.close();
    }

    private RevCommit commit(String subject) throws GitAPIException {
        git.add().addFilepattern(".").call();
        git.add().addFilepattern(".").setUpdate(true).call();
        PersonIdent author =
                new PersonIdent("김철수", "kim@example.org", START.plusDays(days++).toInstant(), START.getOffset());
        return git.commit().setMessage(subject).setAuthor(author).call();
    }

    private RevCommit commit(String path, String source) throws IOException, GitAPIException {
        write(work, path, source);
        return commit("Solve");
    }

    private static List<Item> history(Path path) throws IOException {
        return Fixtures.read(new IntakeOptions(null, AuthorLayout.AUTO, true, true, null), path);
    }

    @Test
    void givesEveryVersionOldestFirst() throws Exception {
        RevCommit first = commit("9081.py", "one");
        commit("2138.py", "two");
        commit("9081.py", "three");
        commit("9081.py", "one");
        commit("node_modules/9081.js", "theirs");
        Files.delete(work.resolve("2138.py"));
        commit("Delete");
        write(work, "9081.py", "not committed");
        List<Item> items = history(work);
        assertThat(items).map(Fixtures::source).containsExactly("one", "two", "three", "one");
        assertThat(Fixtures.id(items.get(0)))
                .isEqualTo("9081.py@" + first.name().substring(0, 12));
        assertThat(Fixtures.details(items.get(1)))
                .isEqualTo(new Details("김철수", START.plusDays(1), "2138.py", null, null));
    }

    @Test
    void idsAreTheSameInABareCloneASubfolderAndLater() throws Exception {
        commit("백준/9081.py", "one");
        List<Item> before = history(work);
        commit("백준2/2138.py", "two");
        Path bare = scratch.resolve("bare.git");
        Git.cloneRepository()
                .setURI(work.toString())
                .setDirectory(bare.toFile())
                .setBare(true)
                .call()
                .close();
        assertThat(history(bare)).isEqualTo(history(work)).hasSize(2).startsWith(before.get(0));
        for (Path part : List.of(work.resolve("백준"), work.resolve("백준/9081.py"))) {
            assertThat(history(part)).singleElement().satisfies(item -> {
                assertThat(Fixtures.id(item)).isEqualTo(Fixtures.id(before.get(0)));
                assertThat(Fixtures.details(item).path()).isEqualTo("9081.py");
            });
        }
    }

    @Test
    void mergesAndPicksDoubleNothing() throws Exception {
        commit("9081.py", "base");
        git.checkout().setCreateBranch(true).setName("side").call();
        RevCommit picked = commit("2138.py", "picked");
        RevCommit side = commit("1922.py", "side");
        git.checkout().setName("main").call();
        commit("9081.py", "main");
        git.cherryPick().include(picked).call();
        git.merge()
                .include(side)
                .setFastForward(MergeCommand.FastForwardMode.NO_FF)
                .setCommit(false)
                .call();
        commit("5427.py", "written in the merge");
        assertThat(history(work))
                .map(Fixtures::source)
                .containsExactly("base", "picked", "side", "main", "written in the merge");
    }

    @Test
    void aMoveIsNoVersionButMayNameTheProblem() throws Exception {
        commit("draft.py", "one");
        Files.move(work.resolve("draft.py"), work.resolve("2138.py"));
        commit("Name it");
        Files.move(work.resolve("2138.py"), work.resolve("9081.py"));
        commit("Correct the number");
        commit("lee/9081.py", "one");
        assertThat(history(work))
                .map(item -> Fixtures.details(item).path() + " " + Fixtures.outcome(item))
                .containsExactly("draft.py boj-9081", "lee/9081.py boj-9081");
    }

    @Test
    void takesWhatBojRecordedFromTheSubject() throws Exception {
        String folder = "백준/Silver/9081.\u2005단어/";
        write(work, folder + "README.md", Fixtures.hubReadme("단어", "https://www.acmicpc.net/problem/9081"));
        commit(folder + "단어.py", "bulk upload");
        for (String score : List.of("", ", Score: 40 point", ", Score: 100 point")) {
            write(work, folder + "단어.py", "score" + score);
            commit("[Silver I] Title: 단어, Time: 8 ms, Memory: 2020 KB" + score + " -BaekjoonHub");
        }
        commit(folder + "단어.py", "edited later");
        assertThat(history(work))
                .map(item -> Fixtures.details(item).recorded())
                .containsExactly(
                        new Details.Recorded("AC", 44L, 31120L),
                        new Details.Recorded("AC", 8L, 2020L),
                        new Details.Recorded("PARTIAL", 8L, 2020L),
                        new Details.Recorded("AC", 8L, 2020L),
                        null);
    }

    @Test
    void saysWhyThereIsNoHistory() throws Exception {
        assertThatIOException().isThrownBy(() -> history(scratch)).withMessageContaining("needs a git repository");
        assertThatIOException().isThrownBy(() -> history(work)).withMessageContaining("has no commits");
        commit("notes.md", "text");
        assertThatIOException().isThrownBy(() -> history(work)).withMessageContaining("no source file");
    }

    @Test
    void aRepositoryWithOtherIdsIsRefusedWithThatCause() throws Exception {
        commit("9081.py", "print(1)");
        git.getRepository().getConfig().setString("extensions", null, "objectformat", "sha256");
        git.getRepository().getConfig().save();
        assertThatIOException()
                .isThrownBy(() -> Fixtures.read(new IntakeOptions(null, AuthorLayout.AUTO, true, true, null), work))
                .withMessageContaining("SHA-256");
    }
}
