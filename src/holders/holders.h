/* Who else holds a value. */

#ifndef COW_HOLDERS_HOLDERS_H
#define COW_HOLDERS_HOLDERS_H

#include "src/holders/trails.h"
#include "src/record/site.h"

/* The most that one search may spend. A unit is one look at a slot. */
#define COW_MAX_SCAN_BUDGET 8000000

typedef struct {
    const zend_refcounted *value;
    const zval *writer; /* a slot to leave out, or NULL */
    uint32_t own;       /* the part of the refcount that needs no explaining */
    zend_execute_data *top;
    const zend_op *opline; /* the write, whose other operands may hold the value; or NULL */
    bool exact_oplines;    /* false if a JIT may be running */
    zend_long budget;
    cow_trails *trails; /* gets the ways to the holders, unless it is NULL */

    /* Results. */
    zend_long spent;
    size_t oplines_read;    /* to name the holders */
    uint32_t first_outside; /* the first holder not reached through the value; else past the end */
    bool cut_short;         /* holders are missing, and the budget ran out */
} cow_holder_search;

/* Accounts for the whole refcount. The caller frees the list. */
cow_holders cow_holders_search(cow_code *code, cow_holder_search *search);

/* Whether there are holders, and none is `unknown` or `native`. */
bool cow_holders_are_named(const cow_holders *holders);

#endif
