/* The one gate by which a key, a number or an undeclared name of the program enters a report.
 *
 * A literal in the opcodes is no evidence: PHP folds constants into the files that it compiles
 * later, and eval() compiles data. So the text has to stand in the source file, on its line. */

#ifndef COW_SOURCE_TEXT_H
#define COW_SOURCE_TEXT_H

#include "php.h"

/* Whether a string or an integer stands on a line of a plain file, as a word of its own. */
bool cow_source_spells(const zend_string *file, uint32_t line, const zval *literal);

/* Whether the name of a global or of a constant comes from the code. It may be data instead, given
 * to define(), extract() or $GLOBALS: made at run time, or folded in from another constant. */
bool cow_source_declares(const zend_string *name);

/* Frees what was read, at the end of a request. */
void cow_source_forget(void);

#endif
