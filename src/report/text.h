/* Numbers and names as people read them. */

#ifndef COW_REPORT_TEXT_H
#define COW_REPORT_TEXT_H

#include "php.h"
#include "zend_smart_str.h"

/* `3104` */
void cow_text_digits(smart_str *out, double number);

/* `3,104` */
void cow_text_count(smart_str *out, double count);

/* `1 copy`, `200 copies` */
void cow_text_counted(smart_str *out, double count, const char *one, const char *many);

/* `376 B`, `7.1 MB`; a KB is 1,024 bytes. */
void cow_text_bytes(smart_str *out, double bytes);

/* `3 ms`, `1.2 s` */
void cow_text_seconds(smart_str *out, double seconds);

/* `60%`, `under 1%`, for a share between 0 and 1. */
void cow_text_share(smart_str *out, double share);

/* Text from a program or a report, with what a terminal would act on written as `\xNN`. */
void cow_text_foreign(smart_str *out, const char *text, size_t length);

/* One line of a source file, trimmed and shortened. Returns false, adding nothing, if it is blank
 * or cannot be read. Opens only regular files, and runs no stream wrapper. */
bool cow_text_source_line(smart_str *out, const zend_string *file, double line);

#endif
