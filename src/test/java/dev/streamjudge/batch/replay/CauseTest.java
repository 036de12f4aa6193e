package dev.streamjudge.batch.replay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.Judges;
import dev.streamjudge.event.Details;
import dev.streamjudge.event.Judgement;
import dev.streamjudge.event.Verdict;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.language.Languages;
import dev.streamjudge.report.Row;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CauseTest {
    private static Verdict verdict(String spec) {
        String[] parts = spec.split("/", -1);
        Judgement.Execution run =
                new Judgement.Execution(1, 2, Long.parseLong(parts[1]), Long.parseLong(parts[2]), "python", parts[3]);
        Judgement judgement = new Judgement(
                VerdictCode.valueOf(parts[0]),
                "",
                List.of(),
                null,
                run,
                parts[4],
                new Judgement.Settings(Double.parseDouble(parts[5]), "public"));
        return new Verdict("p", "sum", Instant.EPOCH, judgement, Details.NONE, Judges.ORIGIN, null);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            AC/499/9/CPython 3/v1/1  | TLE/515/9/CPython 3/v1/1   | none      | true  | near the time limit
            TLE/750/9/CPython 3/v1/1 | AC/480/9/PyPy 7/v1/1       | none      | true  | near the time limit
            AC/1/950/CPython 3/v1/1  | MLE/1/1030/CPython 3/v1/1  | none      | true  | near the memory limit
            AC/20/9/CPython 3/v1/1   | TLE/750/9/CPython 3/v1/1   | none      | false | may not behave alike
            AC/499/9/CPython 3/v1/1  | WA/499/9/CPython 3/v1/1    | none      | false | may not behave alike
            AC/499/9/CPython 3/v1/1  | TLE/515/9/CPython 3/v2/1   | tests     | false | from testsVersion v1 to v2
            AC/499/9/CPython 3/v1/1  | TLE/515/9/CPython 4/v1/1   | toolchain | false | from CPython 3 to CPython 4
            AC/300/9/CPython 3/v1/1  | TLE/300/9/CPython 3/v1/0.5 | setting   | false | --time-factor changed from 1 to 0.5
            """)
    void aChangeIsBorderlineOnlyNearALimitAndWithNoOtherCause(
            String before, String after, String label, boolean borderline, String why) {
        Verdict old = verdict(before);
        var live = new LiveOutcome.Judged(old.code(), Row.Previous.of(old), Conditions.of(old), null, false);

        Cause cause = Cause.of(
                live,
                Usage.unpack(Usage.of(old.judgement()).pack()),
                verdict(after),
                conditions -> false,
                Languages.builtIn());

        assertThat(cause.label()).isEqualTo(label);
        assertThat(cause.borderline()).isEqualTo(borderline);
        assertThat(cause.why()).contains(why);
    }
}
