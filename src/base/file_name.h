/* Where the name of a file that is to be written leads, whether or not the file is there yet. */
#ifndef BASE_FILE_NAME_H
#define BASE_FILE_NAME_H

#include <stdbool.h>
#include <string.h>

static inline const char *file_name_for_output(const char *path)
{
    return strcmp(path, "-") == 0 ? "/dev/stdout" : path;
}

/* The name at the end of any chain of links, even of one that dangles. Free with g_free(). */
char *file_name_follow(const char *path);

/* The descriptor of ours that a name such as /dev/stdout or /dev/fd/3 stands for, or -1. */
int file_name_descriptor(const char *path);

/* A text that is alike for two paths just when they lead to one name in one folder. NULL for a
 * device or a pipe, or if there is no such folder. Free with g_free(). */
char *file_name_place(const char *path);

/* Keeps other runs from reserving this name in the current folder, until it is released or the
 * process ends; nothing is written. False if another run has it. Where a folder cannot be locked,
 * every name is granted. */
bool file_name_reserve(const char *name, int *reservation);

/* Passes over -1. */
void file_name_release(int reservation);

#endif
