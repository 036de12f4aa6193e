package dev.streamjudge.intake.author;

import static dev.streamjudge.intake.Fixtures.PROGRAM;
import static dev.streamjudge.intake.Fixtures.read;
import static dev.streamjudge.intake.Fixtures.write;
import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.intake.Fixtures;
import dev.streamjudge.intake.IntakeOptions;
import dev.streamjudge.intake.item.Item;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AuthorsTest {
    @TempDir
    Path root;

    private static String authors(List<Item> items) {
        return items.stream()
                .map(item -> Objects.toString(Fixtures.details(item).author(), "-"))
                .collect(Collectors.joining(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            AUTO          | alice/9081.py, bob/dp/2138.py, 김철수/1922.py           | alice bob 김철수
            AUTO          | student01/9081.py, student02/9081.py                    | student01 student02
            AUTO          | class-main/kim/9081.py, class-main/lee/9081.py          | kim lee
            AUTO          | 20231101/9081.py, 20231234/9081.py, 20231299/9081.py    | 20231101 20231234 20231299
            AUTO          | Kim_123456_assignsubmission_file_/9081.py, Lee/9081.py  | Kim Lee
            AUTO          | 1922.py, kim/9081.py, lee/9081.py, template/9081.py     | - kim lee -
            AUTO          | 10101_kim/9081.py, 10102_lee/9081.py                    | 10101_kim 10102_lee
            AUTO          | max/9081.py, sam/9081.py, will/9081.py                  | max sam will
            AUTO          | 백준/Gold/9081.py, 프로그래머스/2/1.py                  | - -
            AUTO          | 백준/Gold/9081.py, 백준/Silver/2138.py                  | - -
            AUTO          | src/graph/9081.py, src/two_pointer/2138.py              | - -
            AUTO          | dp/1922.py, euler/9081.py, graph/2138.py, hull/5427.py  | - - - -
            AUTO          | C++17/백준/9081.cc, PyPy3/백준/9081.py                  | - -
            AUTO          | 1주차/9081.py, 2주차/9081.py, 20231018/9081.py          | - - -
            AUTO          | 01xxx/1922.py, 09xxx/9081.py                            | - -
            AUTO          | 2138_bulbs/kim.py, 9081_words/kim.py                    | - -
            AUTO          | different/kim.py, hello/kim.py                          | - -
            NONE          | alice/9081.py, bob/9081.py                              | - -
            TOP_FOLDER    | 9081.py, ruby/9081.py                                   | - ruby
            SECOND_FOLDER | week1/kim/bfs/9081.py                                   | kim
            PARENT_FOLDER | 9081.py, week1/9081/kim/Main.java                       | - kim
            FILE_NAME     | 9081/kim.py                                             | kim
            FILE_PREFIX   | 9081.py, 김도형_P_9081.py                               | - 김도형
            FILE_SUFFIX   | B9081_홍길동_2.py, boj_9081_단어_kim_실패.py            | 홍길동 kim
            """)
    void readsTheLayout(AuthorLayout layout, String paths, String expected) throws IOException {
        for (String path : paths.split(", ", -1)) {
            write(root, path, PROGRAM);
        }
        assertThat(authors(read(new IntakeOptions(null, layout, false, true, null), root)))
                .isEqualTo(expected);
    }

    @Test
    void anAuthorsFolderIsNoClueToTheProblem() throws IOException {
        write(root, "10101/9081.py", PROGRAM);
        assertThat(read(new IntakeOptions(null, AuthorLayout.TOP_FOLDER, false, true, null), root))
                .map(Fixtures::outcome)
                .containsExactly("boj-9081");
    }

    @Test
    void severalFoldersCanThemselvesBeThePeople() throws IOException {
        for (String folder : List.of("kim", "lee", "graph", "dp")) {
            write(root, folder + "/9081.py", PROGRAM);
        }
        assertThat(authors(read(root.resolve("lee"), root.resolve("kim")))).isEqualTo("lee kim");
        assertThat(authors(read(root.resolve("graph"), root.resolve("dp")))).isEqualTo("- -");
    }
}
