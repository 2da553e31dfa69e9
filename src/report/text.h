/* Numbers and names as people read them. */

#ifndef COW_REPORT_TEXT_H
#define COW_REPORT_TEXT_H

#include "php.h"
#include "zend_smart_str.h"

/* `3104` */
void cow_text_digits(smart_str *out, double number);

/* `3,104` */
void cow_text_count(smart_str *out, double count);

/* `376 B`, `7.1 MB`; a KB is 1,024 bytes. */
void cow_text_bytes(smart_str *out, double bytes);

/* `3 ms`, `1.2 s` */
void cow_text_seconds(smart_str *out, double seconds);

/* `60%`, `under 1%`, for a share between 0 and 1. */
void cow_text_share(smart_str *out, double share);

/* Text from a program or a report, with what a terminal would act on written as `\xNN`. */
void cow_text_foreign(smart_str *out, const char *text, size_t length);

/* The same for a line of source, whose tabs become four spaces. */
void cow_text_source(smart_str *out, const char *text, size_t length);

/* How many bytes a text's first `count` characters take. */
size_t cow_text_first_characters(const char *text, size_t length, size_t count);

#endif
