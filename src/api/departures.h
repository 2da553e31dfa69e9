/* Sees a process leave without PHP's shutdown, by pcntl_exec() or _exit(), and a fork begin. */

#ifndef COW_API_DEPARTURES_H
#define COW_API_DEPARTURES_H

#include <stdbool.h>

typedef struct {
    void (*forked)(void);      /* in the child of pcntl_fork() */
    void (*before_exec)(void); /* pcntl_exec() is about to replace the program */
    void (*exec_failed)(void);
    void (*before_exit)(void); /* an extension or FFI has called _exit() */
} cow_departures;

/* At the start of a traced request, on the command line only. _exit() is the C library's, so it is
 * watched only where `may_patch` allows its code to be changed. */
void cow_departures_watch(const cow_departures *listener, bool may_patch);

/* Before the extension is unloaded. */
void cow_departures_unwatch(void);

#endif
