/*
 * Runs a program and its interactor, each under the supervisor of a box of its own. The two supervisors share a socket,
 * over which the program's hands out the pipes, and the interactor's says at each tick how the interactor is doing.
 */
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <unistd.h>

#include "supervisor.h"

/* If both wait to read or write for so long, neither will ever go on. */
#define DEADLOCK_MS 1000

/* testlib's exit status for an answer that earns points. */
#define POINTS_STATUS 7

enum state { BUSY = 'b', WAITING = 'w', FINISHED = 'f', REJECTED = 'r' };

static int listener = -1, partner = -1;

/* A path may be longer than a socket's address can be. */
static int open_socket(const char *folder, int (*attach)(int, const struct sockaddr *, socklen_t)) {
    int place = checked(open(folder, O_PATH | O_CLOEXEC), folder);
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    snprintf(address.sun_path, sizeof address.sun_path, "/proc/self/fd/%d/socket", place);
    int made = checked(socket(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0), "socket");
    checked(attach(made, (struct sockaddr *)&address, sizeof address), "reach the other sandbox");
    close(place);
    return made;
}

static int bind_to(int socket, const struct sockaddr *address, socklen_t length) {
    return bind(socket, address, length);
}

static int connect_to(int socket, const struct sockaddr *address, socklen_t length) {
    return connect(socket, address, length);
}

void await_partner(const char *folder) {
    listener = open_socket(folder, bind_to);
    checked(listen(listener, 1), "listen");
    write_number(true);
}

void join_partner(const char *folder) {
    partner = open_socket(folder, connect_to);
    write_number(true);
}

static void replace_streams(struct streams *streams, int input, int output) {
    close(streams->given.input);
    close(streams->given.output);
    streams->given.input = input;
    streams->given.output = output;
}

/* The program's side. */

static char interactor;
static uint32_t reports, deadlocked_ms;
static bool moved;

static bool interactor_has_ended(void) {
    return interactor == FINISHED || interactor == REJECTED;
}

static int program_events(struct pollfd *events) {
    events[0] = (struct pollfd){interactor_has_ended() ? -1 : partner, POLLIN, 0};
    return 1 + relay_events(events + 1);
}

static enum stop serve_program(void) {
    moved |= relay();
    if (!interactor_has_ended()) {
        ssize_t length = recv(partner, &interactor, 1, MSG_DONTWAIT);
        if (length == 0) {
            errno = EPIPE;
            die("hear from the interactor's sandbox");
        }
        reports += length > 0;
    }
    return interactor == REJECTED ? STOP_REJECTED : NOT_STOPPED;
}

static enum stop tick_program(bool *idle) {
    *idle = *idle && !moved && interactor != BUSY;
    moved = false;
    bool both_wait = *idle && interactor == WAITING && waits_for_io(running_process(), false);
    deadlocked_ms = both_wait ? deadlocked_ms + TICK_MS : 0;
    return deadlocked_ms > DEADLOCK_MS ? STOP_IDLE : NOT_STOPPED;
}

static const struct side_job program_job = {program_events, serve_program, tick_program};

/*
 * Lets the interactor judge what a failed program had written, before it learns of the failure. So the order of the two
 * failures follows from the exchange, and not from a race.
 */
static void let_interactor_catch_up(void) {
    uint32_t reports_before = reports;
    /* The first report after the last read may have been made before it. */
    while (!interactor_has_ended() && (interactor != WAITING || reports - reports_before < 3)) {
        serve_job(&program_job);
        reports_before = interactor_has_read_all() ? reports_before : reports;
    }
}

void run_with_interactor(void) {
    if (partner < 0) {
        partner = checked(accept4(listener, NULL, NULL, SOCK_CLOEXEC), "accept");
        close(listener);
    }
    struct limits limits = read_limits();
    int from_program[2], to_interactor[2], from_interactor[2], to_program[2];
    checked(pipe2(from_program, O_CLOEXEC) | pipe2(to_interactor, O_CLOEXEC) | pipe2(from_interactor, O_CLOEXEC)
                | pipe2(to_program, O_CLOEXEC), "pipe");
    int its_ends[] = {to_interactor[0], from_interactor[1]};
    if (!send_descriptors(partner, "p", 1, its_ends, 2)) {
        die("hand the pipes to the interactor's sandbox");
    }
    close(its_ends[0]);
    close(its_ends[1]);
    start_relay(from_program[0], to_interactor[1], from_interactor[0], to_program[1]);
    interactor = BUSY;
    deadlocked_ms = 0;

    struct streams streams = open_streams(false);
    replace_streams(&streams, to_program[0], from_program[1]);
    start_process(&streams, &limits, false);
    struct run run = await_process(false, &limits, &streams, &program_job);
    program_has_ended();
    if (run.stop != NOT_STOPPED || run.ending.status != 0) {
        let_interactor_catch_up();
    }
    bool interactor_ended_first = interactor_has_ended();
    while (!interactor_has_ended()) {
        close_to_interactor();
        serve_job(&program_job);
    }
    end_relay();
    send_run(&run, &streams);
    write_number(interactor_ended_first);
    send_transcript();
}

/* The interactor's side. */

static int interactor_input;
static bool interactor_spawns;

static void report(char state, int flags) {
    send(partner, &state, 1, MSG_NOSIGNAL | flags);
}

static int no_events(struct pollfd *events) {
    (void)events;
    return 0;
}

static enum stop nothing_to_serve(void) {
    return NOT_STOPPED;
}

/* Waiting for the program is not the interactor's fault, as long as there is a program. */
static enum stop tick_interactor(bool *idle) {
    bool waiting = *idle && waits_for_io(running_process(), interactor_spawns);
    report(waiting ? WAITING : BUSY, MSG_DONTWAIT);
    struct pollfd input = {interactor_input, POLLIN, 0};
    *idle = *idle && (!waiting || poll(&input, 1, 0) > 0);
    return NOT_STOPPED;
}

static const struct side_job interactor_job = {no_events, nothing_to_serve, tick_interactor};

void run_interactor(void) {
    struct limits limits = read_limits();
    interactor_spawns = read_number();
    int accepting_status = read_number();
    int pipes[2];
    if (!receive_descriptors(partner, pipes, 2)) {
        die("get the pipes from the program's sandbox");
    }
    interactor_input = pipes[0];
    struct streams streams = open_streams(false);
    replace_streams(&streams, pipes[0], pipes[1]);
    start_process(&streams, &limits, interactor_spawns);
    struct run run = await_process(interactor_spawns, &limits, &streams, &interactor_job);
    int status = run.stop == NOT_STOPPED && WIFEXITED(run.ending.status) ? WEXITSTATUS(run.ending.status) : -1;
    /* Before the pipes are closed: a program that then crashes at the end of its input has not failed first. */
    report(status == accepting_status || status == POINTS_STATUS ? FINISHED : REJECTED, 0);
    send_run(&run, &streams);
}
