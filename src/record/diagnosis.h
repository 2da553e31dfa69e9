/* What is known about why a site copies. Holds no pointer into the traced program. */

#ifndef COW_RECORD_DIAGNOSIS_H
#define COW_RECORD_DIAGNOSIS_H

#include "src/record/code.h"

/* The most holders that a site or an inspection lists. */
#define COW_MAX_HOLDERS 12

typedef enum {
    COW_HOLDER_VARIABLE,
    COW_HOLDER_GLOBAL,
    COW_HOLDER_STATIC,
    COW_HOLDER_PROPERTY,
    COW_HOLDER_ELEMENT,
    COW_HOLDER_ARGUMENT,
    COW_HOLDER_CLOSURE,
    COW_HOLDER_GENERATOR,
    COW_HOLDER_FIBER,
    COW_HOLDER_FOREACH,
    COW_HOLDER_BACKTRACE,
    COW_HOLDER_LITERAL,
    COW_HOLDER_TEMPORARY,
    COW_HOLDER_NATIVE,
    COW_HOLDER_UNKNOWN,
} cow_holder_kind;

typedef struct {
    char *name;           /* owned */
    const char *function; /* whose variable its path starts from, or NULL */
    const char *file;     /* or NULL */
    uint32_t line;
    uint32_t count; /* its part of the refcount */
    cow_holder_kind kind;
    bool earlier; /* seen at an earlier copy only */
} cow_holder;

typedef struct {
    cow_holder *items;
    uint32_t count;
} cow_holders;

typedef struct {
    uintptr_t last_source; /* at the last look; compared, never followed */
    char *variable;        /* owned, or NULL */
    const char *cause;
    char *advice; /* owned */
    bool needed;
    cow_holders holders;
} cow_diagnosis;

const char *cow_holder_kind_name(cow_holder_kind kind);

/* The listed holder with this kind, name and function, or NULL. */
cow_holder *cow_holders_find(const cow_holders *holders, const cow_holder *like);

/* Appends a holder, copying its name. The caller keeps within COW_MAX_HOLDERS. */
void cow_holders_append(cow_holders *holders, const cow_holder *holder);

void cow_holders_free(cow_holders *holders);

/* The memory that a site's diagnosis takes. */
size_t cow_diagnosis_size(const cow_diagnosis *diagnosis);

/* Frees the diagnosis. */
void cow_diagnosis_forget(cow_diagnosis *diagnosis);

#endif
