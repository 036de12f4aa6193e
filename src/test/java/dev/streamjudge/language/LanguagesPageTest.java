package dev.streamjudge.language;

import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.language.Language.Allowance;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Keeps {@code docs/languages.md} in step with the entries. */
class LanguagesPageTest {
    static final Path PAGE = Path.of("docs/languages.md");

    @Test
    void theTableHasEachBuiltInLanguageWithItsEndingsToolsAndLimits() throws IOException {
        List<List<String>> rows = table("| `language` |");
        List<Language> entries = Languages.builtIn().entries();

        assertThat(rows).hasSameSizeAs(entries);
        for (int i = 0; i < rows.size(); i++) {
            Language language = entries.get(i);
            Allowance allowance = language.allowance();
            List<String> row = rows.get(i);
            assertThat(List.of(row.get(0), row.get(1), row.get(3), row.get(4)))
                    .containsExactly(
                            language.id() + (language.optional() ? " (optional)" : ""),
                            language.endings().stream().map(end -> "." + end).collect(Collectors.joining(" ")),
                            formula(allowance.timeFactor(), "t", BigDecimal.valueOf(allowance.extraMs(), 3)),
                            formula(allowance.memoryFactor(), "m", BigDecimal.valueOf(allowance.extraMb())));
            assertThat(row.get(2)).contains(language.finder().tools());
        }
    }

    @Test
    void everyKeyIsExplained() throws IOException {
        assertThat(table("| key |").stream().flatMap(row -> List.of(row.get(0).split(", ", -1)).stream()))
                .containsExactlyInAnyOrderElementsOf(LanguageEntry.KEYS);
    }

    private static List<List<String>> table(String header) throws IOException {
        return Files.readAllLines(PAGE).stream()
                .dropWhile(line -> !line.startsWith(header))
                .skip(2)
                .takeWhile(line -> line.startsWith("|"))
                .map(line -> List.of(line.replaceAll("[`*]", "").substring(2).split(" ?\\| ?", -1)))
                .toList();
    }

    private static String formula(int factor, String limit, BigDecimal extra) {
        return (factor == 1 ? "" : factor)
                + limit
                + (extra.signum() == 0 ? "" : " + " + extra.stripTrailingZeros().toPlainString());
    }
}
