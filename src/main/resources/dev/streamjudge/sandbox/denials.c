/* Runs a program as usual, and also finds out which call the filter denied it last. */
#include <errno.h>
#include <linux/seccomp.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "supervisor.h"

/* DeniedCall.java knows these by number. */
enum denied { NOTHING, PROCESS, NETWORK, SHARED_MEMORY, PRIORITY, SYSTEM };

static int notifications;
static enum denied last;

static enum denied kind_of(const struct seccomp_data *call) {
    switch (call->nr) {
#ifdef SYS_fork
    case SYS_fork: case SYS_vfork:
#endif
    case SYS_clone: return PROCESS;
    /* The C library tries a local socket whenever it looks up a user, and does without. */
    case SYS_socket: return call->args[0] == AF_UNIX ? last : NETWORK;
    case SYS_mmap: case SYS_memfd_create: case SYS_shmget: case SYS_msgget: case SYS_semget: case SYS_mq_open:
        return SHARED_MEMORY;
    case SYS_setpriority: case SYS_sched_setattr: case SYS_sched_setscheduler: return PRIORITY;
    default: return SYSTEM;
    }
}

static int denial_events(struct pollfd *events) {
    events[0] = (struct pollfd){notifications, POLLIN, 0};
    return 1;
}

static enum stop deny(void) {
    struct pollfd waiting = {notifications, POLLIN, 0};
    struct seccomp_notif asked;
    memset(&asked, 0, sizeof asked);
    if (poll(&waiting, 1, 0) > 0 && (waiting.revents & POLLIN)
        && ioctl(notifications, SECCOMP_IOCTL_NOTIF_RECV, &asked) == 0) {
        last = kind_of(&asked.data);
        struct seccomp_notif_resp refusal = {.id = asked.id, .error = -EPERM};
        ioctl(notifications, SECCOMP_IOCTL_NOTIF_SEND, &refusal);
    }
    return NOT_STOPPED;
}

static const struct side_job denying = {denial_events, deny, NULL};

void run_reporting_denials(void) {
    struct limits limits = read_limits();
    struct streams streams = open_streams(true);
    int ends[2];
    checked(socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC | SOCK_NONBLOCK, 0, ends), "socketpair");
    streams.given.reports = ends[1];
    start_process(&streams, &limits, false);
    if (!receive_descriptors(ends[0], &notifications, 1)) {
        notifications = -1;
    }
    close(ends[0]);
    close(ends[1]);
    last = NOTHING;
    struct run run = await_process(false, &limits, &streams, &denying);
    close(notifications);
    send_run(&run, &streams);
    write_number(last);
}
