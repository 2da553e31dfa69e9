/* Saves the report of a command-line script that SIGINT or SIGTERM is about to end.
 *
 * Only a signal that would end the process is taken, and the process still ends by it. The report
 * is saved in the handler, once a forked copy has shown that this can be done, so the program runs
 * no further. Where it cannot be done yet, the signal comes again a millisecond later. No other
 * signal, no timer or setting of the program's, and no interrupt of the engine is used. */

#ifndef COW_API_SIGNALS_H
#define COW_API_SIGNALS_H

#include <stdbool.h>

/* `save` ends the trace and writes its report. */
void cow_signals_startup(void (*save)(void));

/* From here on a signal calls `save`. Does nothing under a server. */
void cow_signals_watch(void);

/* Whether a report can be saved from code that may be a library's own signal handler. */
bool cow_signals_allow_saving(void);

/* A signal waits from the first to the second. */
void cow_signals_hold(void);
void cow_signals_release(bool goes_on_watching);

#endif
