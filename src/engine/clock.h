/* CPU time. */

#ifndef COW_ENGINE_CLOCK_H
#define COW_ENGINE_CLOCK_H

/* The user and system time of this thread. */
double cow_cpu_seconds(void);

#endif
