/* What a process gives up before it runs a stranger's code. */
#include <errno.h>
#include <linux/audit.h>
#include <linux/capability.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "supervisor.h"

#if defined(__x86_64__)
#define NATIVE_ARCH AUDIT_ARCH_X86_64
#elif defined(__aarch64__)
#define NATIVE_ARCH AUDIT_ARCH_AARCH64
#else
#error "the seccomp filter knows x86-64 and AArch64 only"
#endif

#define MAX_OPEN_FILES 256
#define NEW_NAMESPACES \
    (CLONE_NEWNS | CLONE_NEWCGROUP | CLONE_NEWUTS | CLONE_NEWIPC | CLONE_NEWUSER | CLONE_NEWPID | CLONE_NEWNET)

/* Every call from this number up is newer than Linux 5.0, and runtimes fall back to older ones. Among them are
 * io_uring, clone3 (whose flags a filter cannot read), the new mount calls, secret memory, and the x32 table. */
#define FIRST_RECENT_CALL 424

#define LOAD(field) BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, field))
#define SKIP_UNLESS(test, value, count) BPF_JUMP(BPF_JMP | (test) | BPF_K, (value), 0, (count))
#define SKIP_IF(test, value, count) BPF_JUMP(BPF_JMP | (test) | BPF_K, (value), (count), 0)
#define ALLOW BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)
#define FAIL(error) BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | (error))
#define DENY(call) SKIP_UNLESS(BPF_JEQ, SYS_##call, 1), FAIL(EPERM)

static struct sock_filter no_solution_needs[] = {
    LOAD(arch),
    SKIP_IF(BPF_JEQ, NATIVE_ARCH, 1),
    BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_KILL_PROCESS),
    LOAD(nr),
    SKIP_UNLESS(BPF_JGE, FIRST_RECENT_CALL, 1),
    FAIL(ENOSYS),

    /* Namespaces and mounts. */
    DENY(unshare), DENY(setns), DENY(mount), DENY(umount2), DENY(pivot_root), DENY(chroot),
    /* Other processes, and the kernel's wide interfaces. */
    DENY(ptrace), DENY(process_vm_readv), DENY(process_vm_writev), DENY(kcmp), DENY(bpf), DENY(perf_event_open),
    DENY(userfaultfd), DENY(add_key), DENY(request_key), DENY(keyctl), DENY(syslog), DENY(socket),
    DENY(open_by_handle_at), DENY(fanotify_init), DENY(inotify_add_watch),
    /* Memory that the resident size does not show, or that outlives the process. */
    DENY(memfd_create), DENY(shmget), DENY(msgget), DENY(semget), DENY(mq_open), DENY(vmsplice), DENY(io_setup),
    /* Giving the processor away would pass for a busy machine. */
    DENY(setpriority), DENY(sched_setattr),

    /* Mono aborts unless it may ask for the ordinary policy. That call does nothing, and reports success. */
    SKIP_UNLESS(BPF_JEQ, SYS_sched_setscheduler, 4),
    LOAD(args[1]),
    SKIP_UNLESS(BPF_JEQ, SCHED_OTHER, 1),
    FAIL(0),
    FAIL(EPERM),

    SKIP_UNLESS(BPF_JEQ, SYS_clone, 4),
    LOAD(args[0]),
    SKIP_UNLESS(BPF_JSET, NEW_NAMESPACES, 1),
    FAIL(EPERM),
    ALLOW,

    /* Shared anonymous pages stay allocated when they are no longer resident. */
    SKIP_UNLESS(BPF_JEQ, SYS_mmap, 5),
    LOAD(args[3]),
    SKIP_UNLESS(BPF_JSET, MAP_SHARED, 2),
    SKIP_UNLESS(BPF_JSET, MAP_ANONYMOUS, 1),
    FAIL(EPERM),
    ALLOW,

    /* Only its own limits: the supervisor has the same user id. */
    SKIP_UNLESS(BPF_JEQ, SYS_prlimit64, 3),
    LOAD(args[0]),
    SKIP_IF(BPF_JEQ, 0, 1),
    FAIL(EPERM),
    ALLOW,
};

static struct sock_filter threads_only[] = {
    LOAD(nr),
#ifdef SYS_fork
    DENY(fork), DENY(vfork),
#endif
    SKIP_UNLESS(BPF_JEQ, SYS_clone, 3),
    LOAD(args[0]),
    SKIP_IF(BPF_JSET, CLONE_THREAD, 1),
    FAIL(EPERM),
    ALLOW,
};

static bool add_filter(struct sock_filter *rules, size_t bytes) {
    struct sock_fprog filter = {bytes / sizeof *rules, rules};
    return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) == 0;
}

static bool lower(int resource, rlim_t value, bool for_good) {
    struct rlimit limit;
    if (getrlimit(resource, &limit) != 0) {
        return false;
    }
    limit.rlim_cur = value < limit.rlim_max ? value : limit.rlim_max;
    if (for_good) {
        limit.rlim_max = limit.rlim_cur;
    }
    return setrlimit(resource, &limit) == 0;
}

bool limit_resources(const struct limits *limits, rlim_t max_threads) {
    /* Programs raise their own stack limit, and may: the memory limit still holds. One byte more than the output
     * limit tells a program that passed it from one that reached it. */
    return lower(RLIMIT_STACK, (rlim_t)limits->stack_kb << 10, false)
        && lower(RLIMIT_FSIZE, (rlim_t)limits->output_bytes + 1, true)
        && lower(RLIMIT_NOFILE, MAX_OPEN_FILES, true)
        && lower(RLIMIT_NPROC, max_threads, true)
        && lower(RLIMIT_CORE, 0, true);
}

static bool drop_capabilities(void) {
    struct __user_cap_header_struct header = {_LINUX_CAPABILITY_VERSION_3, 0};
    struct __user_cap_data_struct none[_LINUX_CAPABILITY_U32S_3] = {{0}};
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && syscall(SYS_capset, &header, none) == 0;
}

bool drop_privileges(void) {
    return drop_capabilities() && add_filter(no_solution_needs, sizeof no_solution_needs);
}

bool deny_child_processes(void) {
    return add_filter(threads_only, sizeof threads_only);
}

/* Confines by the same rules as the two above, but leaves each refusal to the supervisor, which thereby learns of it. */
bool confine_and_report(int socket) {
    static struct sock_filter rules[(sizeof threads_only + sizeof no_solution_needs) / sizeof *threads_only - 1];
    /* Without its last rule, the first filter goes on into the second. */
    size_t first = sizeof threads_only / sizeof *threads_only - 1;
    memcpy(rules, threads_only, first * sizeof *rules);
    memcpy(rules + first, no_solution_needs, sizeof no_solution_needs);
    struct sock_fprog filter = {sizeof rules / sizeof *rules, rules};
    for (size_t i = 0; i < filter.len; i++) {
        if (rules[i].code == (BPF_RET | BPF_K) && rules[i].k == (SECCOMP_RET_ERRNO | EPERM)) {
            rules[i].k = SECCOMP_RET_USER_NOTIF;
        }
    }
    if (!drop_capabilities()) {
        return false;
    }
    int notifications = syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_NEW_LISTENER, &filter);
    /* Only one filter may report, and a container's may do so already. */
    return notifications < 0 ? drop_privileges() && deny_child_processes()
                             : send_descriptors(socket, "n", 1, &notifications, 1);
}
