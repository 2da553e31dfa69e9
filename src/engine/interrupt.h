/* Runs a function of cowtrace's between two opcodes, where the program's values are whole. */

#ifndef COW_ENGINE_INTERRUPT_H
#define COW_ENGINE_INTERRUPT_H

#include "src/engine/compat.h"

/* Once every module has started, so that this comes before their interrupt functions, and before
 * the JIT compiles the address in. */
void cow_interrupt_startup(void (*work)(void));
void cow_interrupt_shutdown(void);

/* Asks for `work` to be called at the next jump, call or return from a built-in. A time-out or an
 * exhausted memory_limit takes the interrupt instead, so ask again for as long as it is needed. */
void cow_interrupt_request(void);

/* Whether a picture or a timeline is half done. Reading it is safe in a signal handler. */
void cow_interrupt_set_working(bool is_working);
bool cow_interrupt_is_working(void);

#endif
