/* How the program behaves when memory is short. */
#ifndef CLI_MEMORY_H
#define CLI_MEMORY_H

/* Call it before any thread starts. Under a limit such as `ulimit -v`, threads then take little
 * room, and where GLib would abort the program says why and exits with `status`. */
void memory_prepare(int status);

#endif
