/* Waits for a process to end or to pass a limit, and keeps the start and the end of what it writes to stderr. */
#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "supervisor.h"

/* A compiler's first lines matter, and a crash's last. */
#define HEAD_BYTES (16 << 10)
#define TAIL_BYTES (32 << 10)

static char errors[HEAD_BYTES + 2 * TAIL_BYTES];
static size_t errors_length;

static uint64_t now_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000ULL + now.tv_nsec / 1000000;
}

static ssize_t read_errors(int pipe) {
    if (errors_length == sizeof errors) {
        memcpy(errors + HEAD_BYTES, errors + HEAD_BYTES + TAIL_BYTES, TAIL_BYTES);
        errors_length -= TAIL_BYTES;
    }
    ssize_t length = read(pipe, errors + errors_length, sizeof errors - errors_length);
    errors_length += length > 0 ? length : 0;
    return length;
}

/* The pipe does not block, and its writers have ended. */
void send_errors(int pipe) {
    while (read_errors(pipe) > 0) {
    }
    write_bytes(errors, errors_length);
    errors_length = 0;
}

static bool wrote_too_much(int output, const struct limits *limits) {
    struct stat status;
    return output >= 0 && fstat(output, &status) == 0 && status.st_size > limits->output_bytes;
}

/* Waits for a tick at most. No events on our own input: the next request may be there, and only its closing matters. */
static void await_events(struct pollfd *events, int count, const struct side_job *job) {
    events[count] = (struct pollfd){STDIN_FILENO, 0, 0};
    int more = job == NULL ? 0 : job->events(events + count + 1);
    if (poll(events, count + 1 + more, TICK_MS) < 0 && errno != EINTR) {
        die("poll");
    }
    if (events[count].revents != 0) {
        exit(0);
    }
}

/* One turn of a job whose process has ended. */
void serve_job(const struct side_job *job) {
    struct pollfd events[1 + MAX_SIDE_EVENTS];
    await_events(events, 0, job);
    job->serve();
}

enum stop watch(struct watched *process, const struct limits *limits) {
    const struct side_job *job = process->job;
    struct pollfd events[3 + MAX_SIDE_EVENTS] = {{process->done, POLLIN, 0}, {process->errors, POLLIN, 0}};
    uint64_t start = now_ms(), last_tick = start, idle_ms = 0, cpu_ms = process->cpu_before_ms;
    for (;;) {
        await_events(events, 2, job);
        if (events[1].revents != 0 && read_errors(process->errors) == 0) {
            events[1].fd = -1;
        }
        if (wrote_too_much(process->output, limits)) {
            return STOP_OUTPUT;
        }
        if (events[0].revents != 0) {
            return NOT_STOPPED;
        }
        enum stop stop = job == NULL ? NOT_STOPPED : job->serve();
        if (stop != NOT_STOPPED) {
            return stop;
        }
        uint64_t now = now_ms();
        if (now - last_tick < TICK_MS) {
            continue;
        }
        last_tick = now;
        struct usage usage = sample_usage(process->leader, process->whole_session, cpu_ms);
        cpu_ms = usage.cpu_ms;
        process->peak_kb = usage.memory_kb > process->peak_kb ? usage.memory_kb : process->peak_kb;
        /* Waiting for a processor is not idleness, and neither is a tick that we were late for. */
        bool idle = !usage.runnable;
        if (job != NULL && job->tick != NULL && (stop = job->tick(&idle)) != NOT_STOPPED) {
            return stop;
        }
        idle_ms += idle ? TICK_MS : 0;
        if (usage.memory_kb > limits->memory_kb) {
            return STOP_MEMORY;
        }
        if (cpu_ms > process->cpu_before_ms + limits->cpu_ms) {
            return STOP_CPU;
        }
        if (idle_ms > limits->idle_ms) {
            return STOP_IDLE;
        }
        if (now - start > limits->wall_ms) {
            return STOP_WALL;
        }
    }
}
