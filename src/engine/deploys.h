/* Whether a server still runs the code that it ran before.
 *
 * New code enters opcache only when one of the workers that share it compiles a file. They also
 * share a count of that, in a page that is mapped before they fork. */

#ifndef COW_ENGINE_DEPLOYS_H
#define COW_ENGINE_DEPLOYS_H

#include "src/engine/compat.h"

#include <stdatomic.h>

/* Once every module has started. */
void cow_deploys_startup(void);
void cow_deploys_shutdown(void);

/* Whenever PHP compiles. */
void cow_deploys_note_compiling(void);

extern COW_HIDDEN _Atomic uint64_t *cow_deploys_compiled;

/* A number that is the same for as long as the code is; 0 where that cannot be known. */
static zend_always_inline uint64_t cow_deploys_version(void)
{
    return cow_deploys_compiled ? *cow_deploys_compiled + 1 : 0;
}

/* Whether the addresses of a function's opcodes, name and class mean the same for that long. They
 * do for a built-in and for opcache's code, which eval()'s never is. */
bool cow_deploys_cover_function(const zend_function *function);

/* Whether that is true of so many frames, and each stands at an opline of its own. */
bool cow_deploys_cover(const zend_execute_data *frame, zend_long depth);

#endif
