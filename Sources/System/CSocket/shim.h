#pragma once
#include <string.h>
#include <sys/socket.h>

// An open file travels over a socket in a message that only C's macros can lay out.
typedef union {
    struct cmsghdr header;
    char room[CMSG_SPACE(sizeof(int))];
} RowanEnclosure;

/// Like `send`, with the descriptor `file` unless that is negative.
static inline ssize_t rowan_send(int socket, const void *bytes, size_t count, int file) {
    struct iovec part = {(void *)bytes, count};
    struct msghdr message = {.msg_iov = &part, .msg_iovlen = 1};
    RowanEnclosure enclosure = {{CMSG_LEN(sizeof file), SOL_SOCKET, SCM_RIGHTS}};
    if (file >= 0) {
        memcpy(CMSG_DATA(&enclosure.header), &file, sizeof file);
        message.msg_control = &enclosure, message.msg_controllen = sizeof enclosure;
    }
    return sendmsg(socket, &message, MSG_NOSIGNAL);
}

/// Like `recv`. It sets `file` if a descriptor came with the bytes.
static inline ssize_t rowan_receive(int socket, void *bytes, size_t count, int *file) {
    struct iovec part = {bytes, count};
    RowanEnclosure enclosure;
    struct msghdr message = {
        .msg_iov = &part, .msg_iovlen = 1, .msg_control = &enclosure, .msg_controllen = sizeof enclosure};
    ssize_t got = recvmsg(socket, &message, MSG_CMSG_CLOEXEC);
    if (got > 0 && CMSG_FIRSTHDR(&message)) memcpy(file, CMSG_DATA(&enclosure.header), sizeof *file);
    return got;
}
