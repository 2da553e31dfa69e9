/* Puts a term into words. */

#ifndef COW_REPORT_TERM_H
#define COW_REPORT_TERM_H

#include "src/record/term.h"
#include "zend_smart_str.h"

/* Appends the term, which may be NULL, and ends the text with a NUL. */
void cow_say_term(smart_str *out, const cow_term *term);

#endif
