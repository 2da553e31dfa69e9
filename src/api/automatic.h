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

/* After the program has saved a report itself. */
void cow_automatic_count_saved(void);

/* The path of the process's next report, in MAXPATHLEN bytes. False if it does not fit. */
bool cow_automatic_next_path(char *path, const char *pattern);

#endif
