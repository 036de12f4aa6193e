package dev.streamjudge.pack.icpc;

import static dev.streamjudge.pack.Folders.assertBlamesProblem;

import dev.streamjudge.pack.Folders;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IcpcRefusalTest {
    @TempDir
    Path root;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            problem.yaml               | '{problem_format_version: 2025-09, type: [pass-fail, multi-pass]}' | multi-pass problems
            problem.yaml               | '{problem_format_version: 2025-09, type: submit-answer}' | submit-answer problems
            problem.yaml               | problem_format_version: 2031-01   | version "2031-01" is not supported
            problem.yaml               | validation: custom                | has no program
            problem.yaml               | validator_flag: case_sensitive    | line 1: unknown key "validator_flag"
            problem.yaml               | validator_flags: exact            | has no flag "exact"
            problem.yaml               | 'limits: {memory: 1 GB}'          | memory is "1 GB"
            problem.yaml               | '{name: a, name: b}'              | name is given twice
            problem.yaml               | 'name: [a'                        | not YAML
            domjudge-problem.ini       | timelimit = 1,5                   | timelimit is "1,5"
            domjudge-problem.ini       | special_run = run2                | a program on a DOMjudge server
            domjudge-problem.ini       | ''                                | states no time limit
            output_validators/v.py     | ''                                | add `validation: custom`
            include/cpp/driver.cpp     | ''                                | include/
            static_validator/v.py      | ''                                | static validators
            data/sample/1.files/a      | ''                                | tests with files of their own
            data/secret/2.in           | ''                                | data/secret/2.ans is missing
            data/secret/2.ans          | ''                                | has no 2.in
            data/extra/1.in            | ''                                | neither data/sample/ nor data/secret/
            data/testdata.yaml         | grading: custom                   | a custom grader needs
            data/testdata.yaml         | grader_flags: ignore_sample       | "ignore_sample" needs `type: scoring`
            data/secret/test_group.yaml | 'args: [fast]'                   | command-line arguments
            """)
    void whatCannotBeJudgedIsRefusedByName(String file, String text, String reason) throws IOException {
        assertBlamesProblem(
                new Folders(root).icpcPackage("sum", file, text).python("sum", "a program that would be CE"), reason);
    }
}
