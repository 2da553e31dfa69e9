/* What a built-in's signature says about making one value from another. */

#ifndef COW_ENGINE_SIGNATURES_H
#define COW_ENGINE_SIGNATURES_H

#include "src/engine/compat.h"

typedef struct {
    uint32_t reach;  /* the arguments up to here may be arrays or strings; 0 if none may */
    bool returns;    /* it may return a new array or string */
    uint32_t output; /* the position, from 1, of a reference that it may fill instead; or 0 */
    bool returns_string;
    bool takes_array;
    bool takes_callback;
    bool joins; /* it makes a string, and nothing else, of an array's elements */
} cow_signature;

cow_signature cow_signature_of(const zend_internal_function *builtin);

/* Calls `visit` for each function and method that is written in C, but for cowtrace's own. */
void cow_each_builtin(void (*visit)(zend_internal_function *builtin));

#endif
