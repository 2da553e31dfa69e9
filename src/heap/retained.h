/* What letting go of one hold on a value would free. */

#ifndef COW_HEAP_RETAINED_H
#define COW_HEAP_RETAINED_H

#include "src/engine/compat.h"

typedef struct {
    bool known;     /* false if the value reaches too much */
    bool freed;     /* the value itself would go; for a reference, with what it stands for */
    size_t bytes;   /* all that only this hold keeps alive */
    size_t delayed; /* the part of it that waits for the cycle collector */
} cow_retained;

/* `value` has passed the reader. Takes time and memory in proportion to what it reaches. */
cow_retained cow_retained_by(const zend_refcounted *value);

#endif
