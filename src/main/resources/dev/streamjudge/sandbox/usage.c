/* What running processes use at this moment, from /proc. */
#include <dirent.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

#include "supervisor.h"

struct task {
    char state;
    uint64_t cpu_ms;
};

static char text[4096];

static bool read_proc(pid_t process, pid_t thread, const char *name) {
    char path[80];
    if (thread == 0) {
        snprintf(path, sizeof path, "/proc/%d/%s", process, name);
    } else {
        snprintf(path, sizeof path, "/proc/%d/task/%d/%s", process, thread, name);
    }
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        return false;
    }
    ssize_t length = read(file, text, sizeof text - 1);
    close(file);
    text[length < 0 ? 0 : length] = '\0';
    return length > 0;
}

static bool read_task(pid_t process, pid_t thread, struct task *task, pid_t *session) {
    uint64_t own_user, own_system, children_user, children_system;
    /* The name before the last bracket is the program's to choose. */
    const char *fields = read_proc(process, thread, "stat") ? strrchr(text, ')') : NULL;
    if (fields == NULL
        || sscanf(fields, ") %c %*d %*d %d %*d %*d %*u %*u %*u %*u %*u %lu %lu %lu %lu", &task->state, session,
                  &own_user, &own_system, &children_user, &children_system) != 6) {
        return false;
    }
    task->cpu_ms = (own_user + own_system + children_user + children_system) * 1000 / sysconf(_SC_CLK_TCK);
    return true;
}

static uint64_t status_kb(const char *name) {
    const char *field = strstr(text, name);
    return field == NULL ? 0 : strtoull(field + strlen(name), NULL, 10);
}

static uint64_t memory_kb(pid_t process, pid_t thread) {
    return read_proc(process, thread, "status")
        ? status_kb("\nVmRSS:") + status_kb("\nVmSwap:") + status_kb("\nVmPTE:")
        : 0;
}

static pid_t next_id(DIR *folder) {
    for (struct dirent *entry; folder != NULL && (entry = readdir(folder)) != NULL;) {
        pid_t id = atoi(entry->d_name);
        if (id > 0) {
            return id;
        }
    }
    if (folder != NULL) {
        closedir(folder);
    }
    return 0;
}

static bool is_runnable(char state) {
    return state == 'R' || state == 'D';
}

static void add_process(struct usage *sum, pid_t process, pid_t wanted_session, uint64_t previous_cpu_ms) {
    struct task task;
    pid_t session;
    if (!read_task(process, 0, &task, &session) || (process != wanted_session && session != wanted_session)) {
        return;
    }
    sum->cpu_ms += task.cpu_ms;
    sum->runnable |= is_runnable(task.state) || sum->cpu_ms > previous_cpu_ms;
    uint64_t memory = memory_kb(process, 0);
    /* The first thread may be waiting for others, or may have ended, and then it shows no memory. */
    if (!sum->runnable || memory == 0) {
        char path[40];
        snprintf(path, sizeof path, "/proc/%d/task", process);
        DIR *threads = opendir(path);
        for (pid_t thread; (thread = next_id(threads)) != 0;) {
            sum->runnable |= read_task(process, thread, &task, &session) && is_runnable(task.state);
            memory = memory != 0 ? memory : memory_kb(process, thread);
        }
    }
    sum->memory_kb += memory;
}

struct usage sample_usage(pid_t leader, bool whole_session, uint64_t previous_cpu_ms) {
    struct usage sum = {0, 0, false};
    if (!whole_session) {
        add_process(&sum, leader, leader, previous_cpu_ms);
        return sum;
    }
    DIR *processes = opendir("/proc");
    for (pid_t process; (process = next_id(processes)) != 0;) {
        add_process(&sum, process, leader, previous_cpu_ms);
    }
    return sum;
}

/* The time is exact, unlike a sample's, and the memory is the peak so far. */
struct usage total_usage(pid_t process) {
    clockid_t clock;
    struct timespec cpu = {0};
    if (clock_getcpuclockid(process, &clock) == 0) {
        clock_gettime(clock, &cpu);
    }
    uint64_t peak_kb = read_proc(process, 0, "status") ? status_kb("\nVmHWM:") : 0;
    return (struct usage){cpu.tv_sec * 1000ULL + cpu.tv_nsec / 1000000, peak_kb, false};
}

static bool is_io_call(long call) {
#ifdef SYS_poll
    if (call == SYS_poll || call == SYS_epoll_wait) {
        return true;
    }
#endif
    return call == SYS_read || call == SYS_readv || call == SYS_write || call == SYS_writev || call == SYS_ppoll
        || call == SYS_epoll_pwait;
}

/* A kernel that does not show the call leaves no way to tell a wait from a sleep, and a wait is likelier. */
static bool has_thread_in_io(pid_t process) {
    char path[40];
    snprintf(path, sizeof path, "/proc/%d/task", process);
    DIR *threads = opendir(path);
    bool found = false;
    for (pid_t thread; (thread = next_id(threads)) != 0;) {
        long call;
        found |= !read_proc(process, thread, "syscall") || (sscanf(text, "%ld", &call) == 1 && is_io_call(call));
    }
    return found;
}

/* Of a process that is idle, tells whether it waits to read or write, and does not just sleep. */
bool waits_for_io(pid_t leader, bool whole_session) {
    if (!whole_session) {
        return has_thread_in_io(leader);
    }
    bool found = false;
    DIR *processes = opendir("/proc");
    for (pid_t process; (process = next_id(processes)) != 0;) {
        found |= getsid(process) == leader && has_thread_in_io(process);
    }
    return found;
}
