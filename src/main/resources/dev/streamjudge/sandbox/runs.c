/*
 * The ways to run something. A command is started afresh. A resident stays between requests: it is either a daemon
 * that does a job for each byte that it is sent, or a fork server (forkserver.c) that gives each test a copy of itself.
 */
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "supervisor.h"

#define OUTPUT_BYTES_IF_STOPPED (64 << 10)

static pid_t running, resident;
static int resident_socket = -1;

/* Files in memory, unlike pipes and sockets, can be opened again as /dev/stdin, mapped, and asked for their size. */
struct streams open_streams(bool with_input) {
    int input = checked(memfd_create("input", MFD_CLOEXEC | MFD_ALLOW_SEALING), "memfd_create");
    if (with_input) {
        read_into_file(input);
    }
    checked(fcntl(input, F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_GROW | F_SEAL_SHRINK | F_SEAL_SEAL), "seal the input");
    char path[40];
    snprintf(path, sizeof path, "/proc/self/fd/%d", input);
    int read_only = checked(open(path, O_RDONLY | O_CLOEXEC), "open the input");
    close(input);
    int output = checked(memfd_create("output", MFD_CLOEXEC), "memfd_create");
    int errors[2];
    checked(pipe2(errors, O_CLOEXEC), "pipe");
    checked(fcntl(errors[0], F_SETFL, O_NONBLOCK), "fcntl");
    return (struct streams){{read_only, output, errors[1], -1, -1}, errors[0]};
}

static void close_streams(const struct streams *streams) {
    close(streams->given.input);
    close(streams->given.output);
    close(streams->given.errors);
    close(streams->errors);
}

static uint64_t milliseconds(struct timeval time) {
    return time.tv_sec * 1000ULL + time.tv_usec / 1000;
}

/* Reads a command, and starts it. */
void start_process(const struct streams *streams, const struct limits *limits, bool may_spawn) {
    seal_folders(may_spawn);
    running = spawn(&streams->given, limits, may_spawn);
}

pid_t running_process(void) {
    return running;
}

/* Watches the running process to its end. */
struct run await_process(bool whole_session, const struct limits *limits, const struct streams *streams,
                         const struct side_job *job) {
    int done = checked(syscall(SYS_pidfd_open, running, 0), "pidfd_open, which needs Linux 5.3");
    struct watched process = {running, whole_session, done, streams->given.output, streams->errors, 0, 0, job};
    struct run run = {.stop = watch(&process, limits)};
    run.ending = end_session(running);
    running = 0;
    close(done);
    run.peak_kb = run.ending.usage.ru_maxrss;
    if (run.stop == STOP_MEMORY && process.peak_kb > run.peak_kb) {
        run.peak_kb = process.peak_kb;
    }
    return run;
}

/* Replies with a run's measurements, and closes its streams. A pipe has no size, so none of its output is sent. */
void send_run(const struct run *run, const struct streams *streams) {
    struct stat output;
    checked(fstat(streams->given.output, &output), "fstat");
    int status = run->ending.status;
    write_number(run->stop);
    write_number(WIFSIGNALED(status) ? WTERMSIG(status) : 0);
    write_number(WIFEXITED(status) ? WEXITSTATUS(status) : 0);
    write_number(milliseconds(run->ending.usage.ru_utime) + milliseconds(run->ending.usage.ru_stime));
    write_number(run->peak_kb);
    bool cut = run->stop != NOT_STOPPED && output.st_size > OUTPUT_BYTES_IF_STOPPED;
    write_from_file(streams->given.output, cut ? OUTPUT_BYTES_IF_STOPPED : output.st_size);
    send_errors(streams->errors);
    close_streams(streams);
}

static void finish_run(bool is_build, const struct limits *limits, const struct streams *streams) {
    struct run run = await_process(is_build, limits, streams, NULL);
    send_run(&run, streams);
}

void run_command(bool is_build) {
    struct limits limits = read_limits();
    struct streams streams = open_streams(true);
    start_process(&streams, &limits, is_build);
    finish_run(is_build, &limits, &streams);
}

void end_resident(void) {
    if (resident != 0) {
        end_session(resident);
        close(resident_socket);
        resident = 0;
    }
}

/* Replies whether the resident sent its byte within the limits, and what it has used. If it did not, it is ended. */
static void await_resident(const struct limits *limits, uint64_t cpu_before_ms) {
    struct watched process = {resident, false, resident_socket, -1, -1, cpu_before_ms, 0, NULL};
    enum stop stop = watch(&process, limits);
    char byte;
    bool answered = stop == NOT_STOPPED && read(resident_socket, &byte, 1) == 1;
    if (!answered) {
        end_resident();
    }
    struct usage total = answered ? total_usage(resident) : (struct usage){0};
    write_number(answered);
    write_number(stop);
    write_number(total.cpu_ms);
    write_number(total.memory_kb);
}

void start_resident(bool is_fork_server) {
    end_resident();
    struct limits limits = read_limits();
    int ends[2];
    checked(socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends), "socketpair");
    /* A runtime looks at its standard streams as it starts, so a fork server's must be of the tests' kind. */
    struct streams streams = open_streams(false);
    struct descriptors given = {ends[1], ends[1], streams.given.output, -1, -1};
    if (is_fork_server) {
        given = streams.given;
        given.control = ends[1];
    }
    seal_folders(false);
    resident = spawn(&given, &limits, is_fork_server);
    resident_socket = ends[0];
    close(ends[1]);
    await_resident(&limits, 0);
    close_streams(&streams);
}

void ask_resident(void) {
    struct limits limits = read_limits();
    seal_folders(false);
    uint64_t cpu_before_ms = sample_usage(resident, false, 0).cpu_ms;
    send(resident_socket, "\n", 1, MSG_NOSIGNAL);
    await_resident(&limits, cpu_before_ms);
}

static bool send_test(const struct limits *limits, const struct descriptors *given) {
    int files[] = {given->input, given->output, given->errors};
    return send_descriptors(resident_socket, limits, sizeof *limits, files, 3);
}

/* The copy is our child, not the fork server's, so it is watched, ended and measured like any command. */
void run_forked(void) {
    struct limits limits = read_limits();
    struct streams streams = open_streams(true);
    seal_folders(false);
    /* An earlier test may have stopped it. */
    kill(resident, SIGCONT);
    if (!send_test(&limits, &streams.given) || read(resident_socket, &running, sizeof running) != sizeof running) {
        running = 0;
        end_resident();
        close_streams(&streams);
        write_number(false);
        return;
    }
    write_number(true);
    finish_run(false, &limits, &streams);
}

void end_processes(void) {
    if (running != 0) {
        end_session(running);
    }
    end_resident();
}
