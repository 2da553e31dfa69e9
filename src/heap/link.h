/* One way in which a value is held: by a root, or by another value. */

#ifndef COW_HEAP_LINK_H
#define COW_HEAP_LINK_H

#include "src/engine/compat.h"

/* How a value is reached from the one before it, and what `owner` and `name` or `index` then are.
 * A frame's links are roots while it runs, and its generator's or fiber's while it is suspended. */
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
    COW_LINK_CONTENT,         /* what an object written in C, or a resource, stores */
    COW_LINK_CAPTURE,         /* op array, name */
    COW_LINK_YIELDED,         /* a generator's or fiber's value, key or result */
    COW_LINK_STATIC_PROPERTY, /* class, name */
    COW_LINK_STATIC_VARIABLE, /* op array, name */
    COW_LINK_CONSTANT,        /* class or NULL, name */
    COW_LINK_DEFAULT,         /* class, name */
    COW_LINK_LITERAL,         /* op array, index */
    COW_LINK_OBJECT,          /* an object to which no path is known */
    COW_LINK_SIBLINGS,        /* property info, index: how many objects hold the value there */
    COW_LINK_BOUND,           /* a closure's $this */
    COW_LINK_REFERENT,        /* what a reference, lazy proxy or loop's iterator stands for */
    COW_LINK_ENGINE,          /* index: a cow_engine_root */
} cow_link_kind;

/* What PHP keeps on the program's behalf. */
typedef enum {
    COW_ROOT_ERROR_HANDLER,
    COW_ROOT_EXCEPTION_HANDLER,
    COW_ROOT_SHUTDOWN_FUNCTION,
    COW_ROOT_OUTPUT_HANDLER,
    COW_ROOT_REQUEST_INPUT,
    COW_ROOT_EXCEPTION, /* the one that is being thrown */
} cow_engine_root;

#define COW_NO_PARENT UINT32_MAX

/* Every pointer has passed the reader, with one exception: the key of a COW_LINK_ENTRY is checked
 * only by cow_link_prepare(), as few are ever needed. */
typedef struct {
    zend_refcounted *value;
    const void *owner;
    union {
        const zend_string *name; /* NULL where the name is the program's data, or unreadable */
        zend_ulong index;
    };
    uint32_t parent; /* the user's number for the value that holds this one, or COW_NO_PARENT */
    uint8_t kind;    /* cow_link_kind */
    bool doubtful;   /* the slot may be dead, and its address reused for this value */
    bool borrowed;   /* the slot has no part in the value's refcount */
    bool in_call;    /* the `args` of one call of a backtrace; set by cow_link_prepare() */
} cow_link;

/* Whether the link can be taken for one of the value's refcount. */
static inline bool cow_link_is_counted(const cow_link *link)
{
    return !link->borrowed && !link->doubtful;
}

static inline cow_link cow_root(cow_link_kind kind, const void *owner, const zend_string *name)
{
    return (cow_link){.owner = owner, .name = name, .parent = COW_NO_PARENT, .kind = kind};
}

#endif
