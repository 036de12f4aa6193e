/* Linked into a second build of a program that crashed, to print the addresses on its stack. Valid as C and as C++. */
#include <execinfo.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* The first two frames are this handler and the kernel's return from it. */
#define FAULTING_FRAME 2

static void print_stack(int number) {
    void *frames[40];
    int count = backtrace(frames, 40);
    for (int i = FAULTING_FRAME; i < count; i++) {
        /* A caller's address is that of the instruction after its call. */
        char line[40];
        int length = snprintf(line, sizeof line, "\nframe %p\n", (void *)((char *)frames[i] - (i > FAULTING_FRAME)));
        write(STDERR_FILENO, line, length);
    }
    _exit(128 + number);
}

__attribute__((constructor(101))) static void catch_crashes(void) {
    static char handler_stack[1 << 17];
    stack_t stack;
    memset(&stack, 0, sizeof stack);
    stack.ss_sp = handler_stack;
    stack.ss_size = sizeof handler_stack;
    sigaltstack(&stack, NULL);
    struct sigaction action;
    memset(&action, 0, sizeof action);
    action.sa_handler = print_stack;
    action.sa_flags = SA_ONSTACK | SA_RESETHAND;
    int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP};
    for (unsigned i = 0; i < sizeof crashes / sizeof *crashes; i++) {
        sigaction(crashes[i], &action, NULL);
    }
}
