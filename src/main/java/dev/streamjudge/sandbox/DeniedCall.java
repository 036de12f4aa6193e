package dev.streamjudge.sandbox;

import java.util.Optional;
import java.util.stream.Stream;

/** The rules of the sandbox that a program can run into, with their numbers in {@code denials.c}. */
public enum DeniedCall {
    PROCESS(1, "starting other processes, though threads are allowed"),
    NETWORK(2, "sockets"),
    SHARED_MEMORY(3, "shared memory, such as an anonymous mmap that is not MAP_PRIVATE"),
    PRIORITY(4, "changing its own priority"),
    SYSTEM(5, "calls that reach into the kernel or into other processes");

    private final int number;
    private final String what;

    DeniedCall(int number, String what) {
        this.number = number;
        this.what = what;
    }

    static Optional<DeniedCall> numbered(int number) {
        return Stream.of(values()).filter(call -> call.number == number).findFirst();
    }

    /** Names what is denied. */
    public String what() {
        return what;
    }
}
