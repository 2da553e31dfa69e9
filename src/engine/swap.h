/* Puts a function of cowtrace's in the place of a built-in's handler. */

#ifndef COW_ENGINE_SWAP_H
#define COW_ENGINE_SWAP_H

#include "src/engine/compat.h"

/* Names are in lower case, and the class's is empty for a function. Returns the old handler. Does
 * nothing, and returns NULL, if there is no such built-in or `handler` is NULL. */
zif_handler cow_handler_swap(const char *class_name, const char *name, zif_handler handler);

#endif
