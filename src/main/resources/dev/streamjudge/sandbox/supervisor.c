/*
 * Serves one box: takes files and commands from the judge, runs the commands one at a time, and reports measurements.
 *
 * Under bubblewrap it is process 1, so no program can signal it and its exit ends every process in the box. It exits
 * when its input closes, which also happens when the judge is killed. It holds no test data in its own memory, because
 * a child's peak memory starts at its parent's.
 */
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <unistd.h>

#include "supervisor.h"

static void be_first_to_go_when_memory_runs_out(void) {
    int score = open("/proc/self/oom_score_adj", O_WRONLY | O_CLOEXEC);
    if (score >= 0) {
        ssize_t unused = write(score, "1000", 4);
        (void)unused;
        close(score);
    }
}

static void serve(int request) {
    char *path = NULL;
    char *target = NULL;
    switch (request) {
    case 'S': fresh_scratch(read_number()); break;
    case 'P': put_file(path = read_text()); break;
    case 'L':
        path = read_text();
        put_link(path, target = read_text());
        break;
    case 'G': send_files(path = read_text()); break;
    case 'R': run_command(false); break;
    case 'B': run_command(true); break;
    case 'Z': start_resident(true); break;
    case 'F': run_forked(); break;
    case 'D': start_resident(false); break;
    case 'A': ask_resident(); break;
    case 'E': end_resident(); break;
    case 'T': run_reporting_denials(); break;
    case 'W': await_partner(path = read_text()); break;
    case 'J': join_partner(path = read_text()); break;
    case 'C': run_with_interactor(); break;
    case 'I': run_interactor(); break;
    default: errno = EPROTO; die("unknown request");
    }
    free(path);
    free(target);
    flush_reply();
}

/* An argument asks for no confinement, and names the folder in which to make the box. */
int main(int count, char **arguments) {
    signal(SIGPIPE, SIG_IGN);
    be_first_to_go_when_memory_runs_out();
    /* Not dumpable: programs have our user id, and must not reach our descriptors or memory through /proc. */
    if (prctl(PR_SET_DUMPABLE, 0) != 0 || prctl(PR_SET_CHILD_SUBREAPER, 1) != 0) {
        die("prctl");
    }
    atexit(close_folders);
    atexit(end_processes);
    const char *root = open_folders(count > 1 ? arguments[1] : NULL);
    write_bytes(root, strlen(root));
    flush_reply();
    for (int request; (request = read_request()) >= 0;) {
        serve(request);
    }
    return 0;
}
