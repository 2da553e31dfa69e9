/* PHP's error log, for what goes wrong where there is no caller to tell. */

#ifndef COW_API_LOG_H
#define COW_API_LOG_H

#include "php.h"

/* Logs one line, with control characters made harmless. Neither an exhausted memory_limit nor a
 * log at the limit of file sizes ends the program. */
void cow_log(const char *format, ...) ZEND_ATTRIBUTE_FORMAT(printf, 1, 2);

#endif
