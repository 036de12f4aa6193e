package dev.streamjudge.sandbox;

/** The rules of the sandbox that a program can run into, in the order of {@code denials.c}. */
public enum DeniedCall {
    PROCESS("starting other processes, though threads are allowed"),
    NETWORK("sockets"),
    SHARED_MEMORY("shared memory, such as an anonymous mmap that is not MAP_PRIVATE"),
    PRIORITY("changing its own priority"),
    SYSTEM("calls that reach into the kernel or into other processes");

    private final String what;

    DeniedCall(String what) {
        this.what = what;
    }

    /** Names what is denied. */
    public String what() {
        return what;
    }
}
