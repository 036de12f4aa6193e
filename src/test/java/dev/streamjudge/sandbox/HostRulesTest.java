package dev.streamjudge.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HostRulesTest {
    @TempDir
    Path root;

    private HostRules with(String file, String text) throws IOException {
        Files.createDirectories(root.resolve(file).getParent());
        Files.writeString(root.resolve(file), text + "\n");
        return new HostRules(root);
    }

    @ParameterizedTest
    @CsvSource({
        "4.18.0-553.el8, true",
        "5.4.0-216-generic, true",
        "5.13.19, true",
        "5.14.0-70.el9, false",
        "6.1.0, false"
    })
    void linux514IsTheOldest(String release, boolean isOld) throws IOException {
        assertThat(with("proc/sys/kernel/osrelease", release).oldKernel().isPresent())
                .isEqualTo(isOld);
    }

    @Test
    void adviceForAContainerNamesOnlyWhatIsStillMissing() throws IOException {
        with(".dockerenv", "");
        with("proc/self/status", "NoNewPrivs:\t0\nSeccomp:\t2\nSeccomp_filters:\t1");
        with("proc/self/attr/current", "docker-default (enforce)");
        with("proc/self/mountinfo", "701 800 0:52 /sys /proc/sys ro,nosuid - proc proc rw");
        HostRules rules = with("proc/sys/kernel/apparmor_restrict_unprivileged_userns", "1");
        String onTheHost = "host, run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0";
        assertThat(rules.advice())
                .contains("seccomp=unconfined", "apparmor=unconfined", "systempaths=unconfined", onTheHost);

        with("proc/self/status", "Seccomp:\t0");
        with("proc/self/attr/current", "unconfined");
        with("proc/self/mountinfo", "800 799 0:52 / /proc rw,nosuid - proc proc rw");
        assertThat(rules.advice()).contains(onTheHost).doesNotContain("--security-opt");
    }

    @Test
    void adviceOutsideAContainerOffersTheProfile() throws IOException {
        with("proc/self/status", "Seccomp:\t2");
        assertThat(with("proc/sys/kernel/apparmor_restrict_unprivileged_userns", "1")
                        .advice())
                .contains("the profile")
                .doesNotContain("container");
    }
}
