/* A breadth-first search of the program's memory for the slots that hold one value. It compares
 * pointers: it takes no reference, calls no handler, and allocates only outside memory_limit. */

#ifndef COW_DIAGNOSE_SCAN_H
#define COW_DIAGNOSE_SCAN_H

#include "src/engine/frames.h"

/* How a value is reached from the one before it, and what `owner` and `name` or `index` then are.
 */
typedef enum {
    COW_LINK_VARIABLE,        /* frame, name */
    COW_LINK_GLOBAL,          /* frame or NULL, name */
    COW_LINK_THIS,            /* frame */
    COW_LINK_ARGUMENT,        /* the call's frame, index from 1 */
    COW_LINK_LOOP,            /* frame, index of the FE_RESET */
    COW_LINK_TEMPORARY,       /* frame */
    COW_LINK_ASSIGNED,        /* frame: the right side of the write */
    COW_LINK_RUNNING,         /* frame: its closure or generator */
    COW_LINK_ELEMENT,         /* index */
    COW_LINK_ENTRY,           /* name: an element with a string key */
    COW_LINK_KEY,             /* the key itself is the value */
    COW_LINK_PROPERTY,        /* index of the slot */
    COW_LINK_DYNAMIC,         /* name: a dynamic property */
    COW_LINK_PROPERTIES,      /* the object's whole property table */
    COW_LINK_CONTENT,         /* what a container class stores */
    COW_LINK_CAPTURE,         /* op array, name */
    COW_LINK_YIELDED,         /* a generator's or fiber's value, key or result */
    COW_LINK_STATIC_PROPERTY, /* class, name */
    COW_LINK_STATIC_VARIABLE, /* op array, name */
    COW_LINK_CONSTANT,        /* class or NULL, name */
    COW_LINK_DEFAULT,         /* class, name */
    COW_LINK_LITERAL,         /* op array, index */
    COW_LINK_OBJECT,          /* an object to which no path is known */
    COW_LINK_SIBLINGS,        /* property info, index: how many objects hold the value there */
} cow_link_kind;

#define COW_NO_PARENT UINT32_MAX

typedef struct {
    zend_refcounted *value;
    const void *owner;
    union {
        const zend_string *name; /* NULL where the name is the program's data */
        zend_ulong index;
    };
    uint32_t parent; /* an index into `links` */
    uint8_t kind;    /* cow_link_kind */
} cow_link;

typedef struct cow_scan cow_scan;

struct cow_scan {
    /* Set by the caller. */
    const zend_refcounted *target;
    const zval *writer; /* a slot that is neither counted nor entered */
    uint32_t missing;   /* holders still to find */
    bool exact_oplines; /* false if a JIT may be running: temporaries are then not entered */
    void (*found)(cow_scan *scan, const cow_link *link);
    void *context;

    zend_long budget; /* slots that may still be looked at */
    bool cut_short;   /* something was left out for want of budget */
    bool held_back;   /* arrays and objects were left out, as one may be half emptied */

    cow_link *links; /* the arrays and objects met, in order */
    uint32_t count;
    uint32_t capacity;
    uint32_t entered; /* how many of them have been looked into */
    HashTable seen;
    uint8_t *seen_objects; /* a bit for each handle */

    const zend_property_info *property; /* the first declared property that held the target */
    bool swept;                         /* that property has been counted in every object */
};

void cow_scan_init(cow_scan *scan);
void cow_scan_destroy(cow_scan *scan);

/* Spends budget. Returns whether the search goes on. */
static zend_always_inline bool cow_scan_spend(cow_scan *scan, zend_long cost)
{
    scan->budget -= cost;
    scan->cut_short |= scan->budget < 0;
    return scan->budget >= 0 && scan->missing > 0;
}

static inline cow_link cow_root(cow_link_kind kind, const void *owner, const zend_string *name)
{
    return (cow_link){.owner = owner, .name = name, .parent = COW_NO_PARENT, .kind = kind};
}

/* Counts the slot if it holds the target, and queues the array or object that it holds. */
void cow_scan_slot(cow_scan *scan, const zval *slot, cow_link link);

/* Only counts it: for a slot that may hold a dead pointer. */
void cow_scan_compare(cow_scan *scan, const zval *slot, cow_link link);

/* Each slot of a table of named variables, with `link.name` filled in. */
void cow_scan_named(cow_scan *scan, zend_array *table, cow_link link);

void cow_scan_object(cow_scan *scan, zend_object *object, cow_link link);

/* The variables, arguments and temporaries of each frame from `top` down to `end`, which is left
 * out. `parent` is their generator or fiber. */
void cow_scan_frames(cow_scan *scan, zend_execute_data *top, const zend_execute_data *end,
                     uint32_t parent);

void cow_scan_globals(cow_scan *scan);

/* If a property held the target and many holders are missing, counts that property of every
 * object at once, which is far cheaper than finding a path to each. Returns whether it did. */
bool cow_scan_siblings(cow_scan *scan);

/* Looks into what is queued now, queueing the next level. */
void cow_scan_level(cow_scan *scan);

/* Looks into everything that can be reached. */
void cow_scan_drain(cow_scan *scan);

/* Whether this is the first time that the address is offered. */
bool cow_scan_first_visit(cow_scan *scan, const void *address);

#endif
