/* A copy while it is happening. Its pointers into the program are good until the hook returns. */

#ifndef COW_SOURCE_SIGHTING_H
#define COW_SOURCE_SIGHTING_H

#include "src/engine/oplines.h"
#include "src/record/copy.h"

/* Where the source code names the copied value. */
typedef enum {
    COW_SUBJECT_NONE,
    COW_SUBJECT_OP1,    /* the opline's first operand */
    COW_SUBJECT_TARGET, /* what a compound assignment or an increment changes */
    COW_SUBJECT_INPUT,  /* one of the arguments, operands or spread arrays: see `input` */
} cow_subject;

typedef struct {
    cow_copy copy;
    zend_execute_data *top;   /* the innermost frame: the built-in's, if one is copying */
    zend_execute_data *frame; /* the PHP code that pays */
    const zend_op *opline;
    uint64_t frames; /* the fingerprint of the stack, if the one listening record has taken it */

    /* The value whose other holders caused the copy; NULL if it is made whoever holds it. */
    const zend_refcounted *source;
    const zval *writer; /* the slot being written, or the container that it is in; may be NULL */
    const zend_refcounted *from; /* the array or string that is gone over, or NULL */
    const zval *result;          /* what a built-in has made, or NULL */
    size_t covered;              /* how much of `from` went into that, in its own units */
    uint8_t own; /* the part of the source's refcount that is the writer's: 0 or 1 */

    uint8_t subject; /* cow_subject */
    uint8_t input;   /* from 0 */
    bool typed;      /* made for the sake of a type check */
    bool magic;      /* the value came from __get(), offsetGet() or a hook */
    bool blamed;     /* counted as the copy of the loops that hold the source */
    bool mixed;      /* a callback or another value also went into the result */
    bool duplicate;  /* made by zend_array_dup() */
} cow_sighting;

#endif
