package dev.streamjudge.pack.generator;

import dev.streamjudge.language.Languages;
import dev.streamjudge.pack.files.FileTree;
import dev.streamjudge.pack.files.TestFiles;
import dev.streamjudge.pack.program.ProgramSource;
import dev.streamjudge.problem.BrokenProblemException;
import dev.streamjudge.problem.Data;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** The files of a generator folder, by the roles that their names give them. */
record GeneratorFolder(FileTree tree, Metadata metadata, Languages languages) {
    private static final List<String> ROLES =
            List.of("correct", "rejected", "generator", "singlegen", "validator.", "checker.");
    private static final Pattern INPUT =
            Pattern.compile("(?!.*(\\.(out|ans|ini$|info$|inc$|bak$|orig$)|~$))(testcase.*|.*\\.in.*)");

    static GeneratorFolder of(FileTree tree, Path place, Languages languages) {
        tree.refuseMisspelt(Metadata.FILE);
        GeneratorFolder folder = new GeneratorFolder(tree, Metadata.read(tree::text, place), languages);
        if (!folder.programs("interactor").isEmpty()) {
            throw new BrokenProblemException("an interactor is supported only in an ICPC or Polygon package");
        }
        if (folder.programs("correct").isEmpty()) {
            throw new BrokenProblemException("it has no reference solution, such as correct.cpp");
        }
        if (folder.metadata.needsChecker() && folder.only("checker").isEmpty()) {
            throw new BrokenProblemException(
                    "it has several right outputs (isSpecialJudge), but no checker.cpp to tell them from wrong ones");
        }
        return folder;
    }

    /** Returns the programs whose names begin so, in the order of their names. */
    List<ProgramSource> programs(String prefix) {
        return tree.files().keySet().stream()
                .filter(name -> name.startsWith(prefix) && ProgramSource.isSource(name) && !name.endsWith(".in"))
                .map(this::code)
                .toList();
    }

    /** Returns the validator or the checker. */
    Optional<ProgramSource> only(String role) {
        List<ProgramSource> found = programs(role + ".");
        if (found.size() > 1) {
            throw new BrokenProblemException("it has both " + found.get(0).name() + " and "
                    + found.get(1).name());
        }
        if (found.isEmpty() && !programs(role).isEmpty()) {
            String name = programs(role).get(0).name();
            throw new BrokenProblemException(
                    name + " would not be used; name it " + role + name.substring(name.lastIndexOf('.')));
        }
        return found.stream().findFirst();
    }

    List<String> fixedInputs() {
        return tree.files().keySet().stream()
                .filter(name -> INPUT.matcher(name).matches() && (name.endsWith(".in") || !hasRole(name)))
                .toList();
    }

    /** Returns the author's answer to a fixed input or to a single generator's. */
    Optional<Data> answerTo(String name) {
        List<String> names = name.startsWith("singlegen") && !name.endsWith(".in")
                ? List.of(name + ".out")
                : List.of(name.replaceFirst("\\.in", ".out"), name.replaceFirst("\\.in", ".ans"));
        return names.stream()
                .filter(answer -> !answer.equals(name) && tree.files().containsKey(answer))
                .findFirst()
                .map(answer -> data(answer, TestFiles.MAX_ANSWER_BYTES));
    }

    Data data(String name, int maxBytes) {
        return TestFiles.read(tree, name, maxBytes);
    }

    private static boolean hasRole(String name) {
        return ROLES.stream().anyMatch(name::startsWith) && ProgramSource.isSource(name);
    }

    /** Headers and modules beside a program come along, but no data and no other program. */
    private ProgramSource code(String name) {
        Map<String, Data> files = new HashMap<>();
        tree.files().forEach((other, file) -> {
            if (other.equals(name) || (!hasRole(other) && other.matches(".*\\.(h|hpp|py|js)"))) {
                files.put(other, file);
            }
        });
        Optional<String> tag = metadata.codes().text(name).map(stated -> stated.replaceFirst("^rust\\d+$", "rust"));
        return ProgramSource.ofFile(name, name, files, tag, languages);
    }
}
