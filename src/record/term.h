/* What a report names: a place, a holder, a function. A term is a row of typed parts, which
 * report/term.h puts into words. It holds no pointer. */

#ifndef COW_RECORD_TERM_H
#define COW_RECORD_TERM_H

#include "php.h"

/* Each kind of part, with what its text is. */
#define COW_PARTS(X)                                                                               \
    X(CODE)     /* a whole place, as source/spelling.h writes it */                                \
    X(VARIABLE) /* each of these six is one step of a path, written likewise */                    \
    X(PROPERTY)                                                                                    \
    X(KEY)                                                                                         \
    X(STATIC)                                                                                      \
    X(CONSTANT)                                                                                    \
    X(LOOP)                                                                                        \
    X(OMITTED)   /* the middle of a long path */                                                   \
    X(FUNCTION)  /* its name */                                                                    \
    X(CLOSURE)   /* as a function */                                                               \
    X(TOP_LEVEL) /* as a function */                                                               \
    X(RESULT)    /* the function that returned it */                                               \
    X(UNNAMED)   /* its type */                                                                    \
    X(ARGUMENT)  /* the function; the number is its position */                                    \
    X(TEMPORARY)                                                                                   \
    X(ASSIGNED)                                                                                    \
    X(RUNNING_CLOSURE)                                                                             \
    X(RUNNING_GENERATOR)                                                                           \
    X(SOME)    /* the class of an object to which no path is known */                              \
    X(DEFAULT) /* the property */                                                                  \
    X(LITERAL)                                                                                     \
    X(LITERAL_ELEMENT)                                                                             \
    X(CHARACTER_TABLE)                                                                             \
    X(ERROR_HANDLER)                                                                               \
    X(EXCEPTION_HANDLER)                                                                           \
    X(SHUTDOWN_FUNCTION)                                                                           \
    X(OUTPUT_HANDLER)                                                                              \
    X(REQUEST_INPUT)                                                                               \
    X(EXCEPTION)                                                                                   \
    X(UNLISTED)                                                                                    \
    X(OVER_BUDGET)                                                                                 \
    X(UNSEEN)                                                                                      \
    /* These follow another part. */                                                               \
    X(AS_KEY)                                                                                      \
    X(PROPERTIES)                                                                                  \
    X(INSIDE)  /* the class; none for a resource */                                                \
    X(CAPTURE) /* the variable */                                                                  \
    X(BOUND)                                                                                       \
    X(YIELDED)                                                                                     \
    X(BACKTRACE)                                                                                   \
    X(IN_CALLER) /* the same function, further out */                                              \
    X(IN)        /* the next part is the function whose variable it is */                          \
    X(SUSPENDED) /* the next part is in this generator's or fiber's frame */

typedef enum {
#define COW_AS_PART(name) COW_PART_##name,
    COW_PARTS(COW_AS_PART)
#undef COW_AS_PART
} cow_part_kind;

typedef struct {
    cow_part_kind kind;
    uint32_t number;
    const char *text; /* within the term */
} cow_part;

#define COW_TERM_SIZE 400

/* Begin with `size = 0`. */
typedef struct {
    uint16_t size;
    char bytes[COW_TERM_SIZE];
} cow_term;

/* Appends a part; `text` may be NULL. Returns false, appending nothing, if there is no room. */
bool cow_term_add(cow_term *term, cow_part_kind kind, const char *text, uint32_t number);

/* Reads the part at `*offset`, which starts at 0, and moves past it. Returns false at the end. */
bool cow_term_next(const cow_term *term, size_t *offset, cow_part *part);

/* Appends a function, given its full name. */
bool cow_term_add_function(cow_term *term, const char *name);

bool cow_terms_are_equal(const cow_term *a, const cow_term *b);

/* A persistent copy that takes only the room of its parts. Free it with pefree(). */
cow_term *cow_term_keep(const cow_term *term);

/* The memory that a kept term takes; 0 for NULL. */
size_t cow_term_cost(const cow_term *term);

#endif
