/* What the parts of the supervisor share. Box.java is the other end of its protocol. */
#pragma once

#include <poll.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/resource.h>
#include <sys/types.h>

/* Paths are relative to the box's root, which is the supervisor's working directory. */
#define PROGRAM_FOLDER "program"
#define SCRATCH_FOLDER "tmp"

/* Where a fork server finds its socket. */
#define CONTROL_FD 3

struct limits {
    uint32_t cpu_ms, idle_ms, wall_ms, memory_kb, stack_kb, output_bytes;
};

/* Why the supervisor ended a process. Box.java knows these by number. */
enum stop { NOT_STOPPED, STOP_CPU, STOP_IDLE, STOP_MEMORY, STOP_OUTPUT, STOP_WALL, STOP_REJECTED };

struct ending {
    int status;
    struct rusage usage;
};

/* wire.c: requests on standard input and replies on standard output, with numbers big-endian. */
_Noreturn void die(const char *what);
int checked(int result, const char *what);
int read_request(void);
uint32_t read_number(void);
char *read_text(void);
char **read_texts(void);
void free_texts(char **texts);
struct limits read_limits(void);
void read_into_file(int file);
void write_number(uint32_t number);
void write_bytes(const void *bytes, size_t length);
void write_from_file(int file, size_t length);
void flush_reply(void);

/* folders.c */
const char *open_folders(const char *unconfined_parent);
void close_folders(void);
void fresh_scratch(uint32_t size_kb);
void seal_folders(bool is_build);
void put_file(const char *path);
void put_link(const char *path, const char *target);
void send_files(const char *path);

/* confine.c; each returns false and leaves errno if it fails. */
bool limit_resources(const struct limits *limits, rlim_t max_threads);
bool drop_privileges(void);
bool deny_child_processes(void);
bool confine_and_report(int socket);

/* spawn.c */
struct descriptors {
    int input, output, errors, control; /* control may be -1 */
    int reports; /* if not -1, a socket on which to send a descriptor that reports each denied call */
};
pid_t spawn(const struct descriptors *given, const struct limits *limits, bool may_spawn);
struct ending end_session(pid_t leader);

/* usage.c */
struct usage {
    uint64_t cpu_ms, memory_kb;
    bool runnable;
};
struct usage sample_usage(pid_t leader, bool whole_session, uint64_t previous_cpu_ms);
struct usage total_usage(pid_t process);
bool waits_for_io(pid_t leader, bool whole_session);

/* watch.c */
#define TICK_MS 10
#define MAX_SIDE_EVENTS 5

/* Work that goes on beside watching a process. */
struct side_job {
    int (*events)(struct pollfd *events); /* fills in what it waits for, and returns how many */
    enum stop (*serve)(void);
    enum stop (*tick)(bool *idle); /* may be NULL; it is told whether the process was idle, and may overrule that */
};
struct watched {
    pid_t leader;
    bool whole_session;
    int done, output, errors; /* done becomes readable at the end; the others may be -1 */
    uint64_t cpu_before_ms, peak_kb;
    const struct side_job *job; /* may be NULL */
};
enum stop watch(struct watched *process, const struct limits *limits);
void serve_job(const struct side_job *job);
void send_errors(int pipe);

/* passing.c */
bool send_descriptors(int socket, const void *message, size_t length, const int *files, int count);
bool receive_descriptors(int socket, int *files, int count);

/* relay.c */
void start_relay(int from_program, int to_interactor, int from_interactor, int to_program);
int relay_events(struct pollfd *events);
bool relay(void);
bool interactor_has_read_all(void);
void program_has_ended(void);
void close_to_interactor(void);
void end_relay(void);
void send_transcript(void);

/* dialogue.c */
void await_partner(const char *folder);
void join_partner(const char *folder);
void run_with_interactor(void);
void run_interactor(void);

/* denials.c */
void run_reporting_denials(void);

/* runs.c */
/* The standard streams of one run, and our end of its stderr. */
struct streams {
    struct descriptors given;
    int errors;
};
/* How a process ended. */
struct run {
    enum stop stop;
    struct ending ending;
    uint64_t peak_kb;
};
struct streams open_streams(bool with_input);
void start_process(const struct streams *streams, const struct limits *limits, bool may_spawn);
pid_t running_process(void);
struct run await_process(bool whole_session, const struct limits *limits, const struct streams *streams,
                         const struct side_job *job);
void send_run(const struct run *run, const struct streams *streams);
void run_command(bool is_build);
void start_resident(bool is_fork_server);
void run_forked(void);
void ask_resident(void);
void end_resident(void);
void end_processes(void);
