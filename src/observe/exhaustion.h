/* Marks the copy that ran into memory_limit. */

#ifndef COW_OBSERVE_EXHAUSTION_H
#define COW_OBSERVE_EXHAUSTION_H

#include "php.h"

/* An error observer. The engine calls it with the failing frame still on the stack. */
void cow_exhaustion_on_error(int type, zend_string *file, uint32_t line, zend_string *message);

#endif
