package dev.streamjudge.event;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimestampsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2025-03-01                                            | 2025-03-01T00:00Z
            2025-03-01T09:00:00Z                                  | 2025-03-01T09:00Z
            2025-03-01t09:00:00.25z                               | 2025-03-01T09:00:00.250Z
            2025-03-01T09:00+09:00                                | 2025-03-01T09:00+09:00
            2025-03-01T09:00+09:00[Asia/Seoul]                    | 2025-03-01T09:00+09:00
            2025-03-01 09:00:00 -0330                             | 2025-03-01T09:00-03:30
            2025-03-01 09:00:00-00:30                             | 2025-03-01T09:00-00:30
            2025-03-01 09:00:00 +0000 UTC                         | 2025-03-01T09:00Z
            2025-03-01 09:00 KST                                  | 2025-03-01T09:00+09:00
            2025/03/01 9:00:00 PM GMT+9                           | 2025-03-01T21:00+09:00
            2025-03-01 12:05 AM                                   | 2025-03-01T00:05Z
            2025-03-01 12:05 p.m.                                 | 2025-03-01T12:05Z
            2025. 3. 1. 오후 2:30:00                              | 2025-03-01T14:30Z
            2025-03-01 2:30:00 오후                               | 2025-03-01T14:30Z
            2024년 3월 5일 09:07:01                               | 2024-03-05T09:07:01Z
            2024년 3월 5일 화요일 오전 9:07                       | 2024-03-05T09:07Z
            20250301                                              | 2025-03-01T00:00Z
            20250301T090000Z                                      | 2025-03-01T09:00Z
            20250301090000                                        | 2025-03-01T09:00Z
            202503010900                                          | 2025-03-01T09:00Z
            25/03/2025                                            | 2025-03-25T00:00Z
            3/25/2025 9:00                                        | 2025-03-25T09:00Z
            03/03/2025                                            | 2025-03-03T00:00Z
            01.03.2025                                            | 2025-03-01T00:00Z
            1-Mar-2025                                            | 2025-03-01T00:00Z
            1st March 2025                                        | 2025-03-01T00:00Z
            March 1st, 2025 at 9:00 AM                            | 2025-03-01T09:00Z
            Sat, 01 Mar 2025 09:00:00 GMT                         | 2025-03-01T09:00Z
            Sat Mar 01 2025 09:00:00 GMT+0900 (Korean Standard Time) | 2025-03-01T09:00+09:00
            Sat Mar 1 09:00:00 2025 +0900                         | 2025-03-01T09:00+09:00
            Sat Mar  1 09:00:00 KST 2025                          | 2025-03-01T09:00+09:00
            1740819600                                            | 2025-03-01T09:00Z
            1740819600.5                                          | 2025-03-01T09:00:00.500Z
            1740819600123                                         | 2025-03-01T09:00:00.123Z
            """)
    void readsTheUsualSpellings(String text, OffsetDateTime expected) {
        assertThat(Timestamps.parse(text).toString()).isEqualTo(expected.toString());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            01/02/2025             | either number could be the month
            25-03-01               | four-digit year
            45717.375              | a spreadsheet's count of days
            yesterday              | four-digit year
            2025-13-01             | MonthOfYear
            2025-03-01 KST         | KST is not a time of day
            2025-02-30             | FEBRUARY 30
            2025-03-01 25:00       | HourOfDay
            2025-03-01 15:00 AM    | 15 is no hour of the morning
            2025-03-01 09:00 CST   | unknown time zone CST
            2025-03-01 09:00+25:00 | offset
            1 Foo 2025             | no month is called Foo
            """)
    void refusesWhatIsWrongOrHasTwoMeanings(String text, String cause) {
        assertThatThrownBy(() -> Timestamps.parse(text))
                .isInstanceOf(DateTimeParseException.class)
                .hasMessageContainingAll(text, cause, "write it like");
    }
}
