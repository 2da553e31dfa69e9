/* What the variables of one frame held after one statement. */

#ifndef COW_RECORD_STEP_H
#define COW_RECORD_STEP_H

#include "src/record/code.h"

typedef struct {
    const char *name;       /* without the `$`: `rows`, or `cart->items` */
    const char *class_name; /* NULL unless it is an object */
    uint32_t refcount;      /* 0 if the value has none */
    uint32_t storage;       /* equal where the value is the same one */
    uint8_t type;           /* IS_ARRAY, IS_STRING or IS_OBJECT */
    bool reference;
} cow_step_value;

typedef struct {
    const cow_function *function;
    uint32_t line;
    uint32_t events;
    uint32_t variables; /* the first values: variables that hold an array or a string */
    uint32_t objects;   /* the rest: variables that hold an object, each before its properties */
    bool objects_cut;   /* there were more of those */
    cow_step_value values[];
} cow_step;

#endif
