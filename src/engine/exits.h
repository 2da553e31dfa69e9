/* Tells of exit() and die(), which are an opcode before PHP 8.4 and functions from then on. */

#ifndef COW_ENGINE_EXITS_H
#define COW_ENGINE_EXITS_H

#include "src/engine/compat.h"

/* After start-up, for the life of the process. The JIT allows a handler for this one opcode. */
void cow_exits_watch(void (*before_exit)(const zend_execute_data *frame));
void cow_exits_unwatch(void);

#endif
