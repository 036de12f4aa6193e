package dev.streamjudge.sandbox;

import dev.streamjudge.io.HostException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The command line that puts a supervisor into new namespaces, with a read-only view of a toolchain. */
final class Bubblewrap {
    /** Programs and libraries, but not {@code /usr/share}, {@code /usr/src} or {@code /usr/local}. */
    private static final List<Path> SYSTEM = Stream.of(
                    "/usr/bin", "/usr/lib", "/usr/lib64", "/usr/libexec", "/usr/include", "/bin", "/lib", "/lib64")
            .map(Path::of)
            .filter(Files::exists)
            .toList();

    private static final String NOBODY = "65534";
    private static final String STAGE = "/var/tmp";

    /** As in {@code folders.c}. */
    private static final String HIDDEN_BY_SCRATCH = "/host-tmp";

    /** Where the supervisors of a {@link BoxPair} find the folder that they share. */
    static final String MEETING = "/meeting";

    private Bubblewrap() {}

    static List<String> commandLine(Path supervisor, List<Path> toolchain, @Nullable Path meeting) {
        String bwrap = tool("bwrap", "bubblewrap");
        List<Path> mounts = Stream.concat(Stream.of(supervisor.getParent()), toolchain.stream())
                .filter(path -> Files.exists(path) && SYSTEM.stream().noneMatch(path::startsWith))
                .distinct()
                .toList();
        List<String> line = new ArrayList<>();
        boolean isRoot = Host.userId() == 0;
        // The unprivileged user cannot reach a toolchain in root's home, so root first mounts it where anyone can.
        boolean staged = isRoot && (meeting != null || !mounts.stream().allMatch(Bubblewrap::anyUserCanReach));
        if (staged) {
            line.addAll(List.of(bwrap, "--dev-bind", "/", "/", "--tmpfs", STAGE));
            for (int i = 0; i < mounts.size(); i++) {
                line.addAll(List.of("--ro-bind", mounts.get(i).toString(), STAGE + "/" + i));
            }
            if (meeting != null) {
                line.addAll(List.of("--bind", meeting.toString(), STAGE + MEETING));
            }
        }
        if (isRoot) {
            // Started by root, bubblewrap would keep root's capabilities, and no process limit would hold.
            line.addAll(List.of(tool("setpriv", "util-linux"), "--reuid", NOBODY, "--regid", NOBODY, "--clear-groups"));
        }
        line.addAll(List.of(bwrap, "--unshare-user", "--unshare-pid", "--unshare-net", "--unshare-ipc"));
        line.addAll(List.of("--unshare-uts", "--hostname", "judge", "--uid", NOBODY, "--gid", NOBODY));
        // For the supervisor, which mounts a new scratch folder for each run. Programs lose it.
        line.addAll(List.of("--as-pid-1", "--cap-add", "CAP_SYS_ADMIN", "--proc", "/proc"));
        addSystem(line);
        for (int i = 0; i < mounts.size(); i++) {
            Path path = mounts.get(i);
            line.addAll(List.of("--ro-bind", staged ? STAGE + "/" + i : path.toString(), placeOf(path)));
        }
        if (meeting != null) {
            line.addAll(List.of("--bind", staged ? STAGE + MEETING : meeting.toString(), MEETING));
        }
        line.addAll(List.of("--chdir", "/", placeOf(supervisor)));
        return line;
    }

    /** The scratch folder is mounted on {@code /tmp}. The supervisor links what that would hide back into it. */
    private static String placeOf(Path path) {
        return path.startsWith("/tmp")
                ? HIDDEN_BY_SCRATCH + path.toString().substring("/tmp".length())
                : path.toString();
    }

    private static void addSystem(List<String> line) {
        for (Path folder : SYSTEM) {
            line.addAll(
                    Files.isSymbolicLink(folder)
                            ? List.of("--symlink", Host.realPath(folder).toString(), folder.toString())
                            : List.of("--ro-bind", folder.toString(), folder.toString()));
        }
        // No /dev/zero: a shared mapping of it is memory that the resident size need not show.
        for (String device : List.of("/dev/null", "/dev/random", "/dev/urandom")) {
            line.addAll(List.of("--dev-bind", device, device));
        }
        line.addAll(List.of("--symlink", "/proc/self/fd", "/dev/fd"));
        List<String> streams = List.of("stdin", "stdout", "stderr");
        for (int fd = 0; fd < streams.size(); fd++) {
            line.addAll(List.of("--symlink", "/proc/self/fd/" + fd, "/dev/" + streams.get(fd)));
        }
    }

    private static boolean anyUserCanReach(Path path) {
        try {
            for (Path folder = path.toRealPath().getParent(); folder != null; folder = folder.getParent()) {
                if (!Files.getPosixFilePermissions(folder).contains(PosixFilePermission.OTHERS_EXECUTE)) {
                    return false;
                }
            }
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    static String tool(String name, String debianPackage) {
        return Host.find(name)
                .orElseThrow(
                        () -> new HostException(name + " is not installed; run: sudo apt-get install " + debianPackage))
                .toString();
    }
}
