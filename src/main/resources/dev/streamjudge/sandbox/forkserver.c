/*
 * Preloaded into an interpreter, this holds it at the moment when it opens its script, and lets a copy go on from there
 * for each test. So a test is the very command line that a plain run has, less the interpreter's start.
 *
 * The server never reads the script or a test, and no copy can reach into it.
 */
#undef _FORTIFY_SOURCE
#include <fcntl.h>
#include <malloc.h>
#include <sched.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "supervisor.h"

static char *script;

__attribute__((constructor)) static void take_settings(void) {
    const char *path = getenv("FORK_AT");
    script = path == NULL ? NULL : strdup(path);
    unsetenv("FORK_AT");
    unsetenv("LD_PRELOAD");
    unsetenv("LD_BIND_NOW");
}

static bool receive_test(struct limits *limits, int files[3]) {
    union {
        struct cmsghdr header;
        char space[CMSG_SPACE(3 * sizeof(int))];
    } control;
    struct iovec data = {limits, sizeof *limits};
    struct msghdr message = {.msg_iov = &data, .msg_iovlen = 1, .msg_control = &control, .msg_controllen = sizeof control};
    if (recvmsg(CONTROL_FD, &message, 0) != sizeof *limits) {
        return false;
    }
    memcpy(files, CMSG_DATA(&control.header), 3 * sizeof(int));
    return true;
}

/* The copy says that it is there only once it is confined. */
static void become_test(const struct limits *limits, const int files[3]) {
    pid_t self = setsid();
    bool ready = self > 0 && chdir("/" SCRATCH_FOLDER) == 0 && prctl(PR_SET_DUMPABLE, 1) == 0
        && limit_resources(limits, RLIM_INFINITY) && deny_child_processes();
    for (int stream = 0; stream < 3; stream++) {
        ready = ready && dup2(files[stream], stream) >= 0 && close(files[stream]) == 0;
    }
    if (write(CONTROL_FD, &self, ready ? sizeof self : 1) != sizeof self) {
        _exit(1);
    }
    close(CONTROL_FD);
}

/* Returns in each copy, and never in the server. */
static void serve_if_script(const char *path) {
    if (script == NULL || strcmp(path, script) != 0) {
        return;
    }
    script = NULL;
    /* Or each copy would merge the freed blocks anew, and so copy the pages that they lie on. */
    malloc_trim(0);
    /* The C library keeps the thread's id there, and fork() would renew it, but fork() cannot make a sibling. */
    pid_t *thread_id;
    if (prctl(PR_GET_TID_ADDRESS, &thread_id) != 0 || prctl(PR_SET_DUMPABLE, 0) != 0 || chdir("/") != 0
        || write(CONTROL_FD, "\n", 1) != 1) {
        _exit(1);
    }
    struct limits limits;
    for (int files[3]; receive_test(&limits, files);) {
        long flags = CLONE_PARENT | CLONE_CHILD_SETTID | CLONE_CHILD_CLEARTID | SIGCHLD;
#ifdef __x86_64__
        long copy = syscall(SYS_clone, flags, NULL, NULL, thread_id, NULL);
#else
        long copy = syscall(SYS_clone, flags, NULL, NULL, NULL, thread_id);
#endif
        if (copy == 0) {
            become_test(&limits, files);
            return;
        }
        if (copy < 0 || close(files[0]) != 0 || close(files[1]) != 0 || close(files[2]) != 0) {
            break;
        }
    }
    _exit(1);
}

int open64(const char *path, int flags, ...) {
    va_list rest;
    va_start(rest, flags);
    int mode = (flags & O_CREAT) != 0 || (flags & O_TMPFILE) == O_TMPFILE ? va_arg(rest, int) : 0;
    va_end(rest);
    serve_if_script(path);
    return openat64(AT_FDCWD, path, flags, mode);
}

int open(const char *path, int flags, ...) __attribute__((alias("open64")));

FILE *fopen64(const char *path, const char *mode) {
    serve_if_script(path);
    return fopen(path, mode);
}
