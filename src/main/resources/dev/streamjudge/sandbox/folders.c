/* The box's files. Confined, they are all in memory, and a running program can write to the scratch folder alone. */
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <limits.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mount.h>
#include <sys/stat.h>
#include <unistd.h>

#include "supervisor.h"

#define PROGRAM_KB (256 << 10)
#define OPEN_FOLDERS 16

/* Where Bubblewrap.java mounts the tools that the host keeps under /tmp. */
#define HIDDEN_BY_SCRATCH "/host-tmp"

/* Empty when confined. */
static char root[PATH_MAX];
static bool root_writable = true;
static bool program_writable = true;

static bool confined(void) {
    return root[0] == '\0';
}

static void mount_memory(const char *folder, uint32_t size_kb) {
    char options[80];
    snprintf(options, sizeof options, "size=%uk,nr_inodes=16384,mode=0755", size_kb);
    if (mount("tmpfs", folder, "tmpfs", MS_NOSUID | MS_NODEV, options) != 0) {
        die("mount a folder in memory");
    }
}

static void set_writable(const char *folder, bool *state, bool writable) {
    unsigned long flags = MS_REMOUNT | MS_BIND | MS_NOSUID | MS_NODEV | (writable ? 0 : MS_RDONLY);
    if (confined() && *state != writable && mount(NULL, folder, NULL, flags, NULL) != 0) {
        die("remount");
    }
    *state = writable;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    remove(path);
    return 0;
}

static void remove_tree(const char *folder) {
    nftw(folder, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
}

const char *open_folders(const char *unconfined_parent) {
    umask(022);
    if (unconfined_parent != NULL) {
        char made[PATH_MAX];
        snprintf(made, sizeof made, "%s/streamjudge-box-XXXXXX", unconfined_parent);
        if (mkdtemp(made) == NULL) {
            die("make a temporary folder");
        }
        strcpy(root, made);
    } else if (getpid() != 1 || unshare(CLONE_NEWNS) != 0) {
        die("take over the sandbox's mounts");
    }
    if (chdir(confined() ? "/" : root) != 0 || mkdir(PROGRAM_FOLDER, 0755) != 0) {
        die("make the program's folder");
    }
    if (mkdir(SCRATCH_FOLDER, 0755) != 0 && errno != EEXIST) {
        die("make the scratch folder");
    }
    if (confined()) {
        mount_memory(PROGRAM_FOLDER, PROGRAM_KB);
        mount_memory(SCRATCH_FOLDER, 4);
    }
    return root;
}

void close_folders(void) {
    if (!confined()) {
        remove_tree(root);
    }
}

static void link_hidden_tools(void) {
    DIR *hidden = opendir(HIDDEN_BY_SCRATCH);
    if (hidden == NULL) {
        return;
    }
    for (struct dirent *entry; (entry = readdir(hidden)) != NULL;) {
        char target[PATH_MAX];
        char link[PATH_MAX];
        snprintf(target, sizeof target, HIDDEN_BY_SCRATCH "/%s", entry->d_name);
        snprintf(link, sizeof link, SCRATCH_FOLDER "/%s", entry->d_name);
        /* "." and ".." exist. */
        if (symlink(target, link) != 0 && errno != EEXIST) {
            die(link);
        }
    }
    closedir(hidden);
}

void fresh_scratch(uint32_t size_kb) {
    if (confined()) {
        if (umount2(SCRATCH_FOLDER, MNT_DETACH) != 0) {
            die("unmount the scratch folder");
        }
        mount_memory(SCRATCH_FOLDER, size_kb);
        link_hidden_tools();
    } else {
        remove_tree(SCRATCH_FOLDER);
        mkdir(SCRATCH_FOLDER, 0755);
    }
}

void seal_folders(bool is_build) {
    set_writable("/", &root_writable, false);
    set_writable(PROGRAM_FOLDER, &program_writable, is_build);
}

static void prepare_to_write(const char *path) {
    if (strncmp(path, SCRATCH_FOLDER "/", sizeof SCRATCH_FOLDER) != 0) {
        set_writable("/", &root_writable, true);
        set_writable(PROGRAM_FOLDER, &program_writable, true);
    }
    char parent[PATH_MAX];
    for (const char *slash = strchr(path, '/'); slash != NULL; slash = strchr(slash + 1, '/')) {
        snprintf(parent, sizeof parent, "%.*s", (int)(slash - path), path);
        mkdir(parent, 0755);
    }
}

void put_file(const char *path) {
    prepare_to_write(path);
    int file = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, 0755);
    if (file < 0) {
        die(path);
    }
    read_into_file(file);
    close(file);
}

/* An empty target removes the link. Paths come from a program's text, so one that cannot be made is passed over. */
void put_link(const char *path, const char *target) {
    prepare_to_write(path);
    struct stat status;
    if (target[0] != '\0') {
        int unused = symlink(target, path);
        (void)unused;
    } else if (lstat(path, &status) == 0 && S_ISLNK(status.st_mode)) {
        unlink(path);
    }
}

static int send_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)walk;
    int file = kind == FTW_F && S_ISREG(status->st_mode) ? open(path, O_RDONLY | O_NOFOLLOW | O_CLOEXEC) : -1;
    if (file >= 0) {
        write_bytes(path, strlen(path));
        write_from_file(file, status->st_size);
        close(file);
    }
    return 0;
}

/* Sends each regular file at or below a path, then an empty name. */
void send_files(const char *path) {
    nftw(path, send_entry, OPEN_FOLDERS, FTW_PHYS | FTW_MOUNT);
    write_number(0);
}
