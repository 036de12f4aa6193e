package dev.streamjudge.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.streamjudge.language.Language.Allowance;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LanguageFileTest {
    private static final String LUA = """
            lua:
              file: Main.lua
              run: [lua, $source]
              self-test: print(io.read("n") + io.read("n"))
            """;

    private Path file;

    @BeforeEach
    void choose(@TempDir Path folder) {
        file = folder.resolve("mine.yaml");
    }

    private Languages read(String text) throws IOException {
        return Languages.including(Files.writeString(file, text));
    }

    @Test
    void threeKeysMakeALanguage() throws IOException {
        Languages languages = read(LUA);

        assertThat(languages.idOfFileName("1000.LUA")).hasValue("lua");
        assertThat(languages.find("Lua").orElseThrow())
                .extracting(Language::allowance, Language::install)
                .containsExactly(new Allowance(1, 0, 1, 0), "put lua on the PATH");
        assertThat(Languages.builtIn().find("lua")).isEmpty();
    }

    @Test
    void anEntryWithABuiltInIdChangesOnlyTheKeysThatItGives() throws IOException {
        Language python = read("python:\n  time: 5t + 0.25\n  second-chance:\n")
                .find("Python 3")
                .orElseThrow();

        assertThat(python.allowance()).isEqualTo(new Allowance(5, 250, 2, 32));
        assertThat(python.secondChance()).isNull();
        assertThat(python.endings()).containsExactly("py", "py3");
    }

    @Test
    void whatAnEntryListsWinsOverTheBuiltInNamesAndEndings() throws IOException {
        String entry = "cpp20: {file: Main.cc, run: [$folder/Main], self-test: x, names: [C++20]%s}";
        Languages implied = read(entry.formatted(""));
        Languages listed = read(entry.formatted(", endings: [.CC]"));

        assertThat(implied.find("cpp20")).map(Language::id).hasValue("cpp20");
        assertThat(implied.find("c++ 20 (Clang)")).map(Language::id).hasValue("cpp20");
        assertThat(implied.find("C++17")).map(Language::id).hasValue("cpp");
        assertThat(implied.idOfFileName("a.cc")).hasValue("cpp");
        assertThat(listed.idOfFileName("a.cc")).hasValue("cpp20");
        assertThat(listed.find("cpp").orElseThrow().endings()).doesNotContain("cc");
    }

    @Test
    void theFingerprintFollowsTheValuesAndNotTheLayout() throws IOException {
        String plain = read(LUA).fingerprint();
        Files.writeString(file, "# mine\r\n" + LUA.replace("\n", "\r\n"), StandardCharsets.UTF_16);

        assertThat(Languages.including(file).fingerprint()).isEqualTo(plain);
        assertThat(read(LUA + "  memory: m + 1").fingerprint()).isNotEqualTo(plain);
        assertThat(read(LUA.replace("lua, ", "lua, -W, ")).fingerprint()).isNotEqualTo(plain);
        assertThat(read("# none yet\n").fingerprint())
                .isEqualTo(Languages.builtIn().fingerprint());
    }

    /** Each text follows the four lines of a good entry; a tilde starts another line. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            `  compil: [luac]`                    | line 5: unknown key "compil"
            `  compile: luac -p Main.lua`         | line 5: compile needs a list
            `  compile: [luac -p $source]`        | line 5: compile starts with "luac -p $source"
            `  compile: [./luac]`                 | line 5: compile starts with "./luac"
            `  compile: [luac, {source}]`         | line 5: compile needs text here
            `  compile: [luac, $src]`             | line 5: compile has "$src"
            `  compile: [luac`                    | line 5: not YAML
            `  file: Other.lua`                   | line 5: file is given twice
            `  time: 2.5t`                        | line 5: time is "2.5t"
            `  memory: 0m`                        | line 5: memory is "0m"
            `  optional: maybe`                   | line 5: optional is "maybe"
            `  crash: (`                          | line 5: crash is not a regular expression
            `  paths: [etc]`                      | line 5: paths has "etc"
            `  paths: [/usr/..]`                  | line 5: paths has "/usr/.."
            `  endings: [tar.gz]`                 | line 5: "tar.gz" is not an ending
            `  environment: {A=B: c}`             | line 5: "A=B" cannot be the name of a variable
            `  second-chance: luajit`             | line 5: second-chance is "luajit"
            `  second-chance: lua`                | line 5: second-chance cannot lead to lua
            `  second-chance: python`             | line 5: second-chance cannot lead to python
            `  tool: luajit`                      | line 5: tool has no effect
            `  endings: [x]~c:~  endings: [x]`    | line 7: "x" is an ending of lua
            `lua:~  time: 2t`                     | line 5: lua is given twice
            `Perl:~  file: a.pl`                  | line 5: "Perl" cannot be an id
            `perl:`                               | line 5: perl has no file
            `pyhton:~  time: 2t`                  | line 5: pyhton has no file
            `perl:~  file: ../a.pl`               | line 6: file is "../a.pl"
            `perl:~  file: a.pl~  run: []`        | line 7: run is empty
            `perl:~  file: a.pl~  run: [perl]`    | line 5: perl has no self-test
            `cpp:~  compile: [g++, $source]`      | line 5: cpp has no file
            `go:~  class: Crash`                  | line 6: there is no toolchain class "Crash"
            `pypy:~  second-chance: c`            | line 6: pypy cannot have a second-chance
            """)
    void aBadEntryIsRefusedWithItsLine(String text, String message) {
        assertThatIOException()
                .isThrownBy(() -> read(LUA + text.replace('~', '\n')))
                .withMessageStartingWith(file + ", " + message);
    }

    @Test
    void aFileThatIsMissingOrTooLargeIsRefused() {
        assertThatIOException()
                .isThrownBy(() -> Languages.including(file))
                .withMessage("cannot read " + file + ": no such file or folder");
        assertThatIOException().isThrownBy(() -> read("#".repeat(2 << 20))).withMessageContaining("1 MiB");
    }
}
