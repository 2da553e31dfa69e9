/* Whether a server still runs the code that it ran before.
 *
 * New code enters opcache only when one of the workers that share it compiles a file. They also
 * share a count of that, in a page that is mapped before they fork. */

#ifndef COW_ENGINE_DEPLOYS_H
#define COW_ENGINE_DEPLOYS_H

#include "php.h"

/* Once every module has started. */
void cow_deploys_startup(void);
void cow_deploys_shutdown(void);

/* Whenever PHP compiles. */
void cow_deploys_note_compiling(void);

/* A number that is the same for as long as the code is; 0 where that cannot be known. */
uint64_t cow_deploys_version(void);

/* Whether so many frames run only built-ins and opcache's code, which eval()'s never is. */
bool cow_deploys_cover(const zend_execute_data *frame, zend_long depth);

#endif
