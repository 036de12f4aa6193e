package dev.streamjudge;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.streamjudge.problem.PreparedProblem;
import dev.streamjudge.problem.Problem;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("dev.streamjudge");

    @ParameterizedTest
    @CsvSource(delimiter = ':', textBlock = """
            io:       io
            event:    event io
            problem:  problem sandbox io
            catalog:  catalog problem io
            sandbox:  sandbox io
            language: language sandbox io
            runner:   runner event problem language sandbox io
            derive:   derive problem
            pack:     pack derive event problem runner language sandbox io
            judge:    judge event problem runner language sandbox io
            hunt:     hunt judge problem
            course:   course
            intake:   intake course event problem language io
            report:   report course event io
            stream:   stream event problem judge broker io
            setup:    setup problem catalog sandbox language pack judge io
            broker:   broker sandbox io
            history:  history event sandbox io
            web:      web event history report io
            batch:    batch event problem catalog sandbox language pack judge intake report stream io
            service:  service event problem sandbox language judge stream history web io
            """)
    void aPackageUsesOnlyThese(String name, String allowed) {
        String[] packages = Stream.of(allowed.split(" "))
                .map(other -> "dev.streamjudge." + other + "..")
                .toArray(String[]::new);
        noClasses()
                .that()
                .resideInAPackage("dev.streamjudge." + name + "..")
                .should()
                .dependOnClassesThat(resideInAPackage("dev.streamjudge..").and(resideOutsideOfPackages(packages)))
                .check(CODE);
    }

    @ParameterizedTest
    @CsvSource({"stream", "batch", "cli"})
    void thePartsOfAPackageHaveNoCycle(String name) {
        slices().matching("dev.streamjudge.(**)")
                .that(DescribedPredicate.describe(
                        "are in " + name, slice -> slice.getNamePart(1).startsWith(name)))
                .should()
                .beFreeOfCycles()
                .check(CODE);
    }

    @Test
    void theTopologiesUseNoOtherPartOfTheStream() {
        noClasses()
                .that()
                .resideInAPackage("..stream.topology")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "..stream.cluster", "..stream.client", "..stream.audit", "..stream.lane", "..broker")
                .check(CODE);
    }

    @Test
    void onlyTheStreamTheBrokerAndTheEntryPointsKnowKafka() {
        noClasses()
                .that()
                .resideOutsideOfPackages("dev.streamjudge", "..stream..", "..broker..", "..cli")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.apache.kafka..", "kafka..")
                .check(CODE);
    }

    @Test
    void noPackagesFormACycleNotEvenWithTheirOwnSubPackages() {
        slices().matching("dev.streamjudge.(**)").should().beFreeOfCycles().check(CODE);
    }

    @Test
    void noPackageHasMoreThanTwentyFiles() {
        Map<String, Long> files = CODE.stream()
                .filter(type -> type.isTopLevelClass() && !type.getSimpleName().equals("package-info"))
                .collect(Collectors.groupingBy(JavaClass::getPackageName, Collectors.counting()));
        assertThat(files).allSatisfy((name, count) -> assertThat(count).as(name).isLessThanOrEqualTo(20));
    }

    @Test
    void noTwoClassesShareANameOutsideTheBuiltInProblems() {
        assertThat(CODE.stream()
                        .filter(type -> !type.getPackageName().startsWith("dev.streamjudge.catalog.boj"))
                        .map(JavaClass::getSimpleName)
                        .filter(name -> !name.isEmpty() && !name.equals("package-info")))
                .doesNotHaveDuplicates();
    }

    @Test
    void nothingAsksAProblemForItsKind() {
        assertThat(CODE.stream()
                        .flatMap(type -> type.getInstanceofChecks().stream())
                        .filter(check -> check.getRawType().isAssignableTo(Problem.class)
                                || check.getRawType().isAssignableTo(PreparedProblem.class)))
                .isEmpty();
        noClasses()
                .that()
                .resideOutsideOfPackages("..catalog..", "..problem.code", "..pack..", "..setup", "..cli..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("..problem.code", "..pack..")
                .check(CODE);
    }

    @Test
    void problemsDoNotUseEachOther() {
        slices().matching("dev.streamjudge.catalog.(boj*)")
                .should()
                .notDependOnEachOther()
                .check(CODE);
    }
}
