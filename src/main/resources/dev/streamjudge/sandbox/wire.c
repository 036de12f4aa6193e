/* The bytes between the judge and the supervisor. */
#include <arpa/inet.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "supervisor.h"

static char chunk[1 << 16];

_Noreturn void die(const char *what) {
    fprintf(stderr, "supervisor: %s: %s\n", what, strerror(errno));
    exit(1);
}

int checked(int result, const char *what) {
    if (result < 0) {
        die(what);
    }
    return result;
}

static void read_exactly(void *into, size_t length) {
    if (fread(into, 1, length, stdin) != length) {
        exit(0);
    }
}

int read_request(void) {
    return getchar();
}

uint32_t read_number(void) {
    uint32_t number;
    read_exactly(&number, sizeof number);
    return ntohl(number);
}

static void *allocate(size_t count, size_t size) {
    void *memory = calloc(count, size);
    if (memory == NULL) {
        die("calloc");
    }
    return memory;
}

char *read_text(void) {
    size_t length = read_number();
    char *text = allocate(length + 1, 1);
    read_exactly(text, length);
    return text;
}

char **read_texts(void) {
    size_t count = read_number();
    char **texts = allocate(count + 1, sizeof *texts);
    for (size_t i = 0; i < count; i++) {
        texts[i] = read_text();
    }
    return texts;
}

void free_texts(char **texts) {
    for (char **text = texts; *text != NULL; text++) {
        free(*text);
    }
    free(texts);
}

struct limits read_limits(void) {
    struct limits limits;
    limits.cpu_ms = read_number();
    limits.idle_ms = read_number();
    limits.wall_ms = read_number();
    limits.memory_kb = read_number();
    limits.stack_kb = read_number();
    limits.output_bytes = read_number();
    return limits;
}

void read_into_file(int file) {
    for (size_t left = read_number(); left > 0;) {
        size_t length = left < sizeof chunk ? left : sizeof chunk;
        read_exactly(chunk, length);
        errno = ENOSPC;
        if (write(file, chunk, length) != (ssize_t)length) {
            die("write a file");
        }
        left -= length;
    }
}

void write_number(uint32_t number) {
    number = htonl(number);
    fwrite(&number, sizeof number, 1, stdout);
}

void write_bytes(const void *bytes, size_t length) {
    write_number(length);
    fwrite(bytes, 1, length, stdout);
}

void write_from_file(int file, size_t length) {
    write_number(length);
    for (size_t at = 0; at < length;) {
        ssize_t got = pread(file, chunk, length - at < sizeof chunk ? length - at : sizeof chunk, at);
        if (got <= 0) {
            die("read a file");
        }
        fwrite(chunk, 1, got, stdout);
        at += got;
    }
}

void flush_reply(void) {
    if (fflush(stdout) != 0) {
        exit(0);
    }
}
