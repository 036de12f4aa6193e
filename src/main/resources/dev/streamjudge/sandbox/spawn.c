/* Starts confined processes, and ends them. */
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/personality.h>
#include <sys/wait.h>
#include <unistd.h>

#include "supervisor.h"

#define MAX_THREADS 256

static bool take_descriptors(const struct descriptors *given) {
    return dup2(given->input, STDIN_FILENO) >= 0 && dup2(given->output, STDOUT_FILENO) >= 0
        && dup2(given->errors, STDERR_FILENO) >= 0
        && (given->control < 0 || (dup2(given->control, CONTROL_FD) >= 0 && fcntl(CONTROL_FD, F_SETFD, 0) == 0));
}

static bool confine(const struct descriptors *given, bool may_spawn) {
    return given->reports >= 0 ? confine_and_report(given->reports)
                               : drop_privileges() && (may_spawn || deny_child_processes());
}

/* Reads a command and starts it in a session of its own. */
pid_t spawn(const struct descriptors *given, const struct limits *limits, bool may_spawn) {
    char **arguments = read_texts();
    char **environment = read_texts();
    /* Outside a user namespace, the limit would count all the processes of the user. */
    rlim_t max_threads = getpid() == 1 ? MAX_THREADS : RLIM_INFINITY;
    /* Written by the child, which shares our memory until it has started the command. */
    static volatile int failure;
    failure = 0;
    pid_t child = vfork();
    if (child == 0) {
        signal(SIGPIPE, SIG_DFL);
        /* With fixed addresses, a program that reads stray memory gets the same verdict more often. */
        personality(ADDR_NO_RANDOMIZE);
        if (setsid() >= 0 && take_descriptors(given) && chdir(SCRATCH_FOLDER) == 0
            && limit_resources(limits, max_threads) && confine(given, may_spawn)) {
            execve(arguments[0], arguments, environment);
        }
        failure = errno;
        _exit(127);
    }
    if (child < 0) {
        die("vfork");
    }
    if (failure != 0) {
        waitpid(child, NULL, 0);
        errno = failure;
        die(arguments[0]);
    }
    free_texts(arguments);
    free_texts(environment);
    return child;
}

/* Ends a child of ours and all that it started. */
struct ending end_session(pid_t leader) {
    struct ending ending = {0};
    kill(-leader, SIGKILL);
    wait4(leader, &ending.status, 0, &ending.usage);
    while (waitpid(-leader, NULL, 0) > 0) {
    }
    return ending;
}
