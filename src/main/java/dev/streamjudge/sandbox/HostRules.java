package dev.streamjudge.sandbox;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the kernel and a container allow the sandbox, as read from the files below a root folder. */
public record HostRules(Path root) {
    public static final HostRules HERE = new HostRules(Path.of("/"));

    private static final Pattern RELEASE = Pattern.compile("(\\d{1,3})\\.(\\d{1,3})");
    private static final Pattern SECCOMP_FILTER = Pattern.compile("(?m)^Seccomp:\\s*2$");
    private static final Pattern MASKED_PATH = Pattern.compile(" /proc/(sys|kcore|keys) ");

    /** Says so if the kernel is too old. Before 5.14, RLIMIT_NPROC is not counted for each user namespace. */
    public Optional<String> oldKernel() {
        Matcher release = RELEASE.matcher(read("proc/sys/kernel/osrelease"));
        boolean isOld = release.lookingAt()
                && Integer.parseInt(release.group(1)) * 1000 + Integer.parseInt(release.group(2)) < 5_014;
        return isOld
                ? Optional.of("Linux " + release.group() + " is too old, 5.14 is needed: all your threads count"
                        + " towards a program's limit of 256, so a right program can fail")
                : Optional.empty();
    }

    /** Says how to mend the known causes of a refusal, leaving out those that are mended already. */
    String advice() {
        boolean inContainer =
                Files.exists(root.resolve(".dockerenv")) || Files.exists(root.resolve("run/.containerenv"));
        List<String> steps = new ArrayList<>();
        String options = inContainer ? missingOptions() : "";
        if (!options.isEmpty()) {
            steps.add("a container must allow user namespaces: start it with" + options);
        }
        String run = inContainer ? "on the container's host, run: sudo sysctl " : "run: sudo sysctl ";
        if (read("proc/sys/kernel/apparmor_restrict_unprivileged_userns").equals("1")) {
            steps.add("AppArmor restricts user namespaces: "
                    + (inContainer ? "" : "give bwrap the profile in docs/sandbox.md, or ")
                    + run + "kernel.apparmor_restrict_unprivileged_userns=0");
        }
        if (read("proc/sys/kernel/unprivileged_userns_clone").equals("0")) {
            steps.add(run + "kernel.unprivileged_userns_clone=1");
        }
        if (read("proc/sys/user/max_user_namespaces").equals("0")) {
            steps.add(run + "user.max_user_namespaces=16384");
        }
        return steps.isEmpty()
                ? "the host must allow unprivileged user namespaces; see docs/sandbox.md"
                : String.join("; ", steps);
    }

    private String missingOptions() {
        String options = "";
        if (SECCOMP_FILTER.matcher(read("proc/self/status")).find()) {
            options += " --security-opt seccomp=unconfined";
        }
        if (read("proc/self/attr/current").contains("(enforce)")) {
            options += " --security-opt apparmor=unconfined";
        }
        if (MASKED_PATH.matcher(read("proc/self/mountinfo")).find()) {
            options += " --security-opt systempaths=unconfined";
        }
        return options;
    }

    private String read(String file) {
        try {
            return Files.readString(root.resolve(file), StandardCharsets.ISO_8859_1)
                    .strip();
        } catch (IOException e) {
            return "";
        }
    }
}
