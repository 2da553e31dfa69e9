/* Tracing whole requests with cowtrace.output, and saving under that setting's patterns. */

#ifndef COW_API_AUTOMATIC_H
#define COW_API_AUTOMATIC_H

#include "php.h"

void cow_automatic_startup(void);
void cow_automatic_shutdown(void);
void cow_automatic_request_start(void);
void cow_automatic_request_end(void);

/* cowtrace.output made absolute, or NULL. */
const char *cow_automatic_pattern(void);

typedef struct {
    const char *failure; /* why nothing was saved, or NULL */
    bool too_long;       /* the pattern is at fault */
} cow_save_settings;

/* Saves the trace as the process's next report, and puts its path in MAXPATHLEN bytes at `path`.
 * A pattern has to lie within open_basedir. NULL stands for cow_automatic_pattern(), and then
 * cowtrace.label stands in where neither `label` nor cowtrace_label() gives one. */
cow_save_settings cow_automatic_save(const char *pattern, const char *label, char *path);

#endif
