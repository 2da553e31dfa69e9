/* Tracing whole requests with cowtrace.output, and saving under that setting's patterns. */

#ifndef COW_API_AUTOMATIC_H
#define COW_API_AUTOMATIC_H

#include "php.h"

void cow_automatic_startup(void);
void cow_automatic_shutdown(void);
void cow_automatic_request_start(void);
void cow_automatic_request_end(void);

/* The path of the process's next report, in MAXPATHLEN bytes. False if it does not fit. */
bool cow_automatic_next_path(char *path, const char *pattern);

#endif
