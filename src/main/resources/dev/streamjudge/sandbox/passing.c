/* Passes open descriptors over a socket. */
#include <string.h>
#include <sys/socket.h>

#include "supervisor.h"

#define MAX_DESCRIPTORS 3

union control {
    struct cmsghdr header;
    char space[CMSG_SPACE(MAX_DESCRIPTORS * sizeof(int))];
};

bool send_descriptors(int socket, const void *message, size_t length, const int *files, int count) {
    size_t bytes = count * sizeof *files;
    union control control = {.header = {.cmsg_len = CMSG_LEN(bytes), .cmsg_level = SOL_SOCKET, .cmsg_type = SCM_RIGHTS}};
    memcpy(CMSG_DATA(&control.header), files, bytes);
    struct iovec data = {(void *)message, length};
    struct msghdr whole = {.msg_iov = &data, .msg_iovlen = 1, .msg_control = &control, .msg_controllen = CMSG_SPACE(bytes)};
    return sendmsg(socket, &whole, MSG_NOSIGNAL) > 0;
}

/* For a message of one byte. */
bool receive_descriptors(int socket, int *files, int count) {
    char byte;
    union control control = {0};
    struct iovec data = {&byte, 1};
    struct msghdr whole = {.msg_iov = &data, .msg_iovlen = 1, .msg_control = &control, .msg_controllen = sizeof control};
    if (recvmsg(socket, &whole, MSG_CMSG_CLOEXEC) <= 0 || control.header.cmsg_len != CMSG_LEN(count * sizeof *files)) {
        return false;
    }
    memcpy(files, CMSG_DATA(&control.header), count * sizeof *files);
    return true;
}
