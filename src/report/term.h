/* Puts a term into words, or into the report as data. */

#ifndef COW_REPORT_TERM_H
#define COW_REPORT_TERM_H

#include "src/record/term.h"
#include "src/report/writer.h"

/* Appends the term, which may be NULL, and ends the text with a NUL. */
void cow_say_term(smart_str *out, const cow_term *term);

/* Writes a term's words, less whose variable it is; null if it has none. */
void cow_write_place_name(cow_writer *out, const char *key, const cow_term *term);

/* Writes `parts`: for each its `kind`, and its `text` and `position` if it has them. */
void cow_write_parts(cow_writer *out, const cow_term *term);

#endif
