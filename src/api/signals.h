/* Saves the report of a command-line script that SIGINT or SIGTERM is about to end.
 *
 * Only a signal whose action is the default is taken, so a script's own handler is left alone, and
 * the process still ends by the signal. The report is saved at the engine's next interrupt. A
 * script that reaches none, being blocked or inside a long built-in, has it saved where it stands,
 * once a forked copy has shown that this can be done. */

#ifndef COW_API_SIGNALS_H
#define COW_API_SIGNALS_H

/* `save` ends the trace and writes its report, between cow_signals_hold() and
 * cow_signals_release(). */
void cow_signals_startup(void (*save)(void));
void cow_signals_shutdown(void);

/* From here on a signal calls `save`. Does nothing under a server. */
void cow_signals_watch(void);

/* A signal waits from the first to the second, which ends the watch, and the process if one came.
 */
void cow_signals_hold(void);
void cow_signals_release(void);

#endif
