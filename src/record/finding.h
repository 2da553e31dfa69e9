/* Memory that leaks or could be saved. Holds no pointer into the program. */

#ifndef COW_RECORD_FINDING_H
#define COW_RECORD_FINDING_H

#include "src/record/cycle.h"
#include "src/record/ledger.h"
#include "src/record/term.h"

#define COW_NO_RETAINER UINT32_MAX
#define COW_MAX_FINDINGS 20

/* A finding saves at least this much, and this part of the heap. */
#define COW_LEAST_SAVING 16384
#define COW_LEAST_SAVING_PART 100

/* In the order in which they claim a value. */
typedef enum {
    COW_FINDING_GARBAGE,
    COW_FINDING_WHOLE,
    COW_FINDING_EQUAL,
    COW_FINDING_OVERSIZED,
    COW_FINDING_COPIES,
    COW_FINDING_REFERENCES,
    COW_FINDING_SLACK,
    COW_FINDING_PROPERTY_TABLES,
    COW_FINDING_LEAK, /* claims nothing: the others may lie inside it */
} cow_finding_kind;

/* What a leak adds its entries to. */
typedef enum {
    COW_STORE_LIST,
    COW_STORE_MAP,
    COW_STORE_BY_OBJECT, /* an SplObjectStorage, or an array keyed by spl_object_id() */
    COW_STORE_CALLBACKS,
    COW_STORE_PROPERTY, /* one property, of more and more objects */
    COW_STORE_STRING,
} cow_store;

/* A line of the program, with the built-in or opcode that allocated there. */
typedef struct {
    const char *file; /* NULL if the line is not known */
    const char *function;
    const char *via; /* or NULL */
    uint32_t line;
    uint32_t source_line;           /* in the ledger of its time; 0 if it has none */
    const cow_sampled_stack *stack; /* that ledger's, or NULL */
} cow_location;

static inline cow_location cow_location_of(const cow_origin *origin)
{
    return origin && origin->function
               ? (cow_location){origin->function->file, origin->function->name, origin->via,
                                origin->line,           origin->source_line,    origin->stack}
               : (cow_location){0};
}

/* What the code tells of how a container is filled. Whatever it does not tell is NULL. */
typedef struct {
    cow_sampled_frame store; /* where that is not the line which made room */
    cow_sampled_frame call;  /* of the store's function */

    const char *flag;          /* a property of the container's class, on which the store depends */
    cow_sampled_frame enabled; /* the line that set it */
    bool is_call;              /* that line is the setter's caller */

    const char *emptier; /* a method that empties the container */
} cow_filling;

static inline cow_location cow_location_of_frame(cow_sampled_frame frame)
{
    return frame.function ? (cow_location){.file = frame.function->file,
                                           .function = frame.function->name,
                                           .line = frame.line}
                          : (cow_location){0};
}

/* How a value comes to be many times the size of what is in it. */
typedef enum {
    COW_OVERSIZED_CHARACTERS, /* a list with an element for each byte of a string */
    COW_OVERSIZED_STRING,     /* a string in a far larger block */
    COW_OVERSIZED_BUFFER,     /* a built-in's, cut down before it returns */
} cow_oversize;

typedef struct {
    cow_finding_kind kind;
    uint8_t type; /* of its values: IS_STRING and so on */
    size_t bytes; /* the saving, or what a leak holds */
    uint64_t count;
    cow_location made; /* the line that allocated the values */
    cow_location stored;
    cow_location closure; /* one that binds $this and never uses it, if that is the cause */
    uint32_t retainer;    /* or COW_NO_RETAINER */

    bool scattered; /* no path has most of it, and `retainer` is one among others */

    uint32_t twin; /* equal: the retainer of the others, where they come in pairs; as `retainer` */
    uint64_t contents; /* equal: how many different ones */
    uint64_t part;     /* copies: the elements in common; slack, oversized: those in use */
    uint64_t whole;    /* copies: all the elements; slack, oversized: the room for them */
    bool lists;        /* slack: the arrays are lists */
    cow_oversize oversize;
    cow_hops *cycle; /* garbage: its picture's; else NULL */

    /* Of a leak or a whole list. */
    const char *class_name; /* of the entries, or of the collection; or NULL */
    cow_location loop;      /* whole: the foreach over it */
    const char *source;     /* whole: the built-in that made it, or NULL */
    const cow_term *name;   /* its picture's or its list's: from the root; or NULL */
    const cow_term *path;   /* leak: the same from the last class on the way */
    cow_store store;
    cow_filling filling;
    double growth_share; /* leak: its part in what the heap gained meanwhile */
    bool tentative;      /* leak: much else grew with it, as while a program warms up */
    bool estimated;      /* leak: its figures were carried on from its picture to the end */
    double bytes_per_second;
    size_t usage; /* leak: the memory in use when it held `bytes` */
} cow_finding;

#endif
