package dev.streamjudge.language.jvm;

import dev.streamjudge.language.SharedProcess;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.invoke.CallSite;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Semaphore;

/**
 * The {@link SharedProcess} of a program on the JVM. Each test gets new classes, new streams and a new thread. This
 * class is copied into a box by itself, so it uses nothing but the JDK.
 *
 * <p>An object's identity hash code decides its place in a {@code HashSet}, and is not what it would be in a new JVM.
 * So a run counts only if it drew none. The JDK draws some when a part of it is first used, but not the second time.
 */
public final class SharedJvmMain {
    /** Once there is more garbage it is collected, so that it does not add to the memory of later tests. */
    private static final long GARBAGE_BYTES = 8 << 20;

    /** That of {@code System.out} in Java 17. Later ones are larger, and so no slower. */
    private static final int OUTPUT_BUFFER_BYTES = 128;

    private static final Semaphore TEST_ENDED = new Semaphore(0);

    /** Counts the hash codes that were drawn in this test, and that the program cannot see. */
    private static int unseenHashes;

    private SharedJvmMain() {}

    /** Takes the scratch folder, the folder of the program's classes, and its main class. */
    public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
        // The first path makes the JDK look at its working folder, which is gone once the first test comes.
        Path scratch = Path.of(arguments[0]);
        Path classes = Path.of(arguments[1]);
        InputStream requests = System.in;
        PrintStream answers = System.out;
        Runtime jvm = Runtime.getRuntime();
        long freeAfterCollecting = jvm.freeMemory();
        try {
            giveUpIf(hashesSince(drawHash()) != 0);
            while (true) {
                answers.write('\n');
                answers.flush();
                giveUpIf(requests.read() < 0);
                runTest(scratch, new FreshClasses(classes).loadClass(arguments[2]));
                if (freeAfterCollecting - jvm.freeMemory() > GARBAGE_BYTES) {
                    System.gc();
                    freeAfterCollecting = jvm.freeMemory();
                }
            }
        } finally {
            giveUp();
        }
    }

    /** Stands for {@code System.exit}. The thread stops for good, since an exception would run its finally blocks. */
    public static void exit(int status) {
        giveUpIf(status != 0);
        TEST_ENDED.release();
        new Semaphore(0).acquireUninterruptibly();
    }

    /** Has the JDK link a lambda or a record's method. */
    public static CallSite link(
            MethodHandles.Lookup caller, String name, MethodType type, MethodHandle bootstrap, Object... arguments)
            throws Throwable {
        List<Object> all = new ArrayList<>(Arrays.asList(caller, name, type));
        all.addAll(Arrays.asList(arguments));
        int unseenBefore = unseenHashes;
        int first = drawHash();
        CallSite site = (CallSite) bootstrap.invokeWithArguments(all);
        unseenHashes = unseenBefore + hashesSince(first) + 2;
        return site;
    }

    private static void runTest(Path scratch, Class<?> mainClass) throws IOException, NoSuchMethodException {
        Path input = scratch.resolve(SharedProcess.INPUT);
        Path output = scratch.resolve(SharedProcess.OUTPUT);
        long outputLimit = Long.parseLong(Files.readString(scratch.resolve(SharedProcess.OUTPUT_LIMIT)));
        Thread program = new MainThread(mainClass.getMethod("main", String[].class));
        // These are files, as a new JVM's are, so that each unbuffered read or write costs what it would there.
        try (InputStream in = new FileInputStream(input.toFile());
                LimitedOutput out = new LimitedOutput(new FileOutputStream(output.toFile()), outputLimit)) {
            Files.delete(input);
            System.setIn(new BufferedInputStream(in));
            System.setOut(printing(new BufferedOutputStream(out, OUTPUT_BUFFER_BYTES)));
            System.setErr(printing(new LimitedOutput(OutputStream.nullOutputStream(), 0)));
            unseenHashes = 0;
            int first = drawHash();
            program.start();
            TEST_ENDED.acquireUninterruptibly();
            if (hashesSince(first) != unseenHashes) {
                Files.delete(output);
            }
            // A new JVM would lose what is still in the buffer.
            out.bytesLeft = 0;
            System.out.flush();
        }
    }

    private static PrintStream printing(OutputStream stream) throws IOException {
        return new PrintStream(stream, true, System.getProperty("stdout.encoding", "UTF-8"));
    }

    private static int drawHash() {
        return System.identityHashCode(new Object());
    }

    private static int hashesSince(int first) {
        return drawHash() - first - 1;
    }

    private static void giveUpIf(boolean condition) {
        if (condition) {
            giveUp();
        }
    }

    private static void giveUp() {
        Runtime.getRuntime().halt(1);
    }

    private static final class MainThread extends Thread {
        private final Method main;

        MainThread(Method main) {
            super("main");
            this.main = main;
            main.setAccessible(true);
        }

        @Override
        public void run() {
            try {
                main.invoke(null, (Object) new String[0]);
                TEST_ENDED.release();
            } catch (Throwable e) {
                giveUp();
            }
        }
    }

    private static final class LimitedOutput extends OutputStream {
        private final OutputStream target;
        private long bytesLeft;

        LimitedOutput(OutputStream target, long limit) {
            this.target = target;
            this.bytesLeft = limit;
        }

        @Override
        public void write(int oneByte) throws IOException {
            write(new byte[] {(byte) oneByte}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int start, int length) throws IOException {
            bytesLeft -= length;
            giveUpIf(bytesLeft < 0);
            target.write(bytes, start, length);
        }

        @Override
        public void close() throws IOException {
            target.close();
        }
    }

    /** Loads the program's classes, and the one package of Kotlin's that keeps something. */
    private static final class FreshClasses extends ClassLoader {
        private static final int ARRAY_DIMENSIONS = 3;

        private final Path folder;

        FreshClasses(Path folder) {
            this.folder = folder;
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            Class<?> loaded = findLoadedClass(name);
            if (loaded != null) {
                return loaded;
            }
            int unseenBefore = unseenHashes;
            int first = drawHash();
            try {
                loaded = load(name);
            } catch (IOException e) {
                giveUp();
                throw new ClassNotFoundException(name, e);
            }
            unseenHashes = unseenBefore + hashesSince(first) + 2;
            return loaded;
        }

        private Class<?> load(String name) throws IOException, ClassNotFoundException {
            String file = name.replace('.', '/') + ClassPath.CLASS_FILE;
            if (name.startsWith("kotlin.io.")) {
                try (InputStream library = Objects.requireNonNull(getSystemResourceAsStream(file))) {
                    return define(name, library.readAllBytes());
                }
            }
            return !name.startsWith("java.") && Files.exists(folder.resolve(file))
                    ? define(name, Files.readAllBytes(folder.resolve(file)))
                    : getSystemClassLoader().loadClass(name);
        }

        /** The JVM hashes the classes in a lambda's signature before it calls {@link #link}, so that is done here. */
        private Class<?> define(String name, byte[] bytes) {
            Class<?> defined = defineClass(name, bytes, 0, bytes.length);
            Class<?> type = defined;
            for (int dimensions = 0; dimensions <= ARRAY_DIMENSIONS; dimensions++) {
                int unused = type.hashCode();
                type = type.arrayType();
            }
            return defined;
        }
    }
}
