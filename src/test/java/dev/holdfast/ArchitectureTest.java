package dev.holdfast;

import static com.tngtech.archunit.base.DescribedPredicate.alwaysTrue;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the code to the table in docs/architecture.md. */
class ArchitectureTest {
    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.holdfast");

    @ParameterizedTest
    @CsvSource(textBlock = """
            manifest,  org.yaml
            rule,      manifest
            engine,    manifest rule
            rules,     manifest rule org.yaml org.apache.commons.text
            policy,    manifest rule engine org.apache.commons.text
            admission, manifest rule engine io.vertx io.netty io.micrometer
            cluster,   manifest rule engine io.vertx io.fabric8 org.jboss.logmanager
            tls,       manifest cluster org.bouncycastle
            install,   manifest rule org.yaml
            report,    manifest rule rules engine
            sources,   manifest
            check,     manifest rule rules engine cluster report sources
            audit,     manifest rule rules engine cluster report
            """)
    void aPackageUsesOnlyWhatItMay(String name, String allowed) {
        String[] packages = Stream.of(
                        Stream.of("dev.holdfast." + name, "java", "javax", "org.jspecify", "com.fasterxml.jackson"),
                        Stream.of(allowed.split(" ", -1))
                                .map(other -> other.contains(".") ? other : "dev.holdfast." + other))
                .flatMap(prefixes -> prefixes)
                .map(prefix -> prefix + "..")
                .toArray(String[]::new);

        classes()
                .that()
                .resideInAPackage("dev.holdfast." + name + "..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(packages)
                .check(CODE);
    }

    @Test
    void productsKnowNothingOfEachOther() {
        slices().matching("dev.holdfast.rules.(*)..")
                .should()
                .notDependOnEachOther()
                .ignoreDependency(alwaysTrue(), resideInAPackage("dev.holdfast.rules.common"))
                .check(CODE);
    }

    @Test
    void onlyServeUsesQuarkus() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.holdfast.cli.serve")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("io.quarkus.runtime", "io.quarkus.vertx..", "io.quarkus.tls..", "jakarta..")
                .check(CODE);
    }
}
