/* Keeps the program's limits from ending it over what cowtrace writes. */

#ifndef COW_REPORT_LIMITS_H
#define COW_REPORT_LIMITS_H

#include <signal.h>

/* What cow_limits_restore() needs. */
typedef struct {
    int overdraft;
    sigset_t blocked;
    sigset_t pending;
} cow_limits;

/* Lifts memory_limit, pauses max_execution_time, and makes a write past `ulimit -f` fail with EFBIG
 * instead of raising SIGXFSZ. Other threads are not affected. */
cow_limits cow_limits_lift(void);

void cow_limits_restore(const cow_limits *limits);

#endif
