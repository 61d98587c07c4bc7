#pragma once
#include <fcntl.h>
#include <linux/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

// Swift's Glibc module lacks statx, which alone gives a file's time of birth. Links aren't followed.
static inline int rowan_statx(int folder, const char *name, struct statx *status) {
    return (int)syscall(SYS_statx, folder, name, AT_SYMLINK_NOFOLLOW, STATX_BASIC_STATS | STATX_BTIME, status);
}

// It lacks renameat2 too. The flag is RENAME_NOREPLACE: the call fails if the new name is taken.
static inline int rowan_rename_new(const char *old_path, const char *new_path) {
    return (int)syscall(SYS_renameat2, AT_FDCWD, old_path, AT_FDCWD, new_path, 1);
}
