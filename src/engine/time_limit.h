/* Keeps cowtrace's own work from counting against max_execution_time.
 *
 * All of it is free while the program has no limit, and is safe in a signal handler. */

#ifndef COW_ENGINE_TIME_LIMIT_H
#define COW_ENGINE_TIME_LIMIT_H

/* Around work that may take long, and runs no PHP code: stops the engine's timer, and restarts it
 * with what was left. Pairs may nest. The outermost takes a few system calls. */
void cow_time_limit_pause(void);
void cow_time_limit_resume(void);

/* After short and frequent work: gives its time back, once enough has added up to be worth the
 * system calls. Work that has paused the timer itself gets nothing back. */
void cow_time_limit_refund(double seconds);

/* Ends all pauses, and forgets refunds. For a fatal error, which jumps out of the work, and for the
 * end of a request. */
void cow_time_limit_abandon(void);

#endif
