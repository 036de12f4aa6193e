/* Carries what a program and its interactor write to each other, and keeps the end of it. */
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "supervisor.h"

#define TRANSCRIPT_BYTES (8 << 10)

/* One direction. A descriptor is -1 once it is closed, and what cannot be delivered then is dropped. */
struct flow {
    int from, to;
    char mark;
    size_t start, end;
    char bytes[16 << 10];
};

static struct flow up, down;

static char transcript[2 * TRANSCRIPT_BYTES];
static size_t transcript_length;

/* The mark of the line that is not finished, or 0. */
static char open_line;

static void append(char byte) {
    if (transcript_length == sizeof transcript) {
        memcpy(transcript, transcript + TRANSCRIPT_BYTES, TRANSCRIPT_BYTES);
        transcript_length = TRANSCRIPT_BYTES;
    }
    transcript[transcript_length++] = byte;
}

static void record(const struct flow *flow) {
    for (size_t at = 0; at < flow->end; at++) {
        if (open_line != flow->mark) {
            if (open_line != 0) {
                append('\n');
            }
            append(flow->mark);
            append(' ');
        }
        append(flow->bytes[at]);
        open_line = flow->bytes[at] == '\n' ? 0 : flow->mark;
    }
}

static void shut(int *descriptor) {
    if (*descriptor >= 0) {
        close(*descriptor);
        *descriptor = -1;
    }
}

static void start_flow(struct flow *flow, int from, int to, char mark) {
    checked(fcntl(from, F_SETFL, O_NONBLOCK), "fcntl");
    checked(fcntl(to, F_SETFL, O_NONBLOCK), "fcntl");
    flow->from = from;
    flow->to = to;
    flow->mark = mark;
    flow->start = flow->end = 0;
}

void start_relay(int from_program, int to_interactor, int from_interactor, int to_program) {
    start_flow(&up, from_program, to_interactor, '>');
    start_flow(&down, from_interactor, to_program, '<');
    transcript_length = 0;
    open_line = 0;
}

static bool is_empty(const struct flow *flow) {
    return flow->start == flow->end;
}

static struct pollfd event_of(const struct flow *flow) {
    return is_empty(flow) ? (struct pollfd){flow->from, POLLIN, 0} : (struct pollfd){flow->to, POLLOUT, 0};
}

int relay_events(struct pollfd *events) {
    events[0] = event_of(&up);
    events[1] = event_of(&down);
    return 2;
}

static bool carry(struct flow *flow) {
    bool moved = false;
    if (is_empty(flow) && flow->from >= 0) {
        ssize_t length = read(flow->from, flow->bytes, sizeof flow->bytes);
        if (length == 0) {
            shut(&flow->from);
        }
        flow->start = 0;
        flow->end = length > 0 ? length : 0;
        record(flow);
        moved = length > 0;
    }
    if (!is_empty(flow)) {
        ssize_t length = flow->to < 0 ? -1 : write(flow->to, flow->bytes + flow->start, flow->end - flow->start);
        if (length > 0) {
            flow->start += length;
            moved = true;
        } else if (flow->to < 0 || errno != EAGAIN) {
            flow->start = flow->end;
        }
    }
    return moved;
}

/* Moves what can be moved without waiting, and tells whether there was any. */
bool relay(void) {
    bool moved = carry(&up) | carry(&down);
    if (down.from < 0 && is_empty(&down)) {
        shut(&down.to);
    }
    return moved;
}

static int unread(int pipe) {
    int bytes = 0;
    return pipe >= 0 && ioctl(pipe, FIONREAD, &bytes) == 0 ? bytes : 0;
}

bool interactor_has_read_all(void) {
    return is_empty(&up) && unread(up.from) == 0 && unread(up.to) == 0;
}

/* The interactor may go on writing, and must not be killed for that. */
void program_has_ended(void) {
    shut(&down.to);
}

/* Lets the interactor see the end of its input, once all that the program wrote is on its way. */
void close_to_interactor(void) {
    if (is_empty(&up) && unread(up.from) == 0) {
        shut(&up.to);
    }
}

void end_relay(void) {
    shut(&up.to);
    /* The last words of both belong in the transcript. */
    while (relay()) {
    }
    shut(&up.from);
    shut(&down.from);
}

void send_transcript(void) {
    write_bytes(transcript, transcript_length);
}
