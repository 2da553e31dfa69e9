/* What is known about why a site copies, as data. report/diagnosis.h puts it into words. */

#ifndef COW_RECORD_DIAGNOSIS_H
#define COW_RECORD_DIAGNOSIS_H

#include "src/record/code.h"
#include "src/record/remedy.h"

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

/* Where a holder was in memory. It means nothing once the copy that was examined has been made. */
typedef struct {
    const void *container; /* the array or object that it is in, or NULL */
    const void *property;  /* its declaration, or NULL */
    void *frame;           /* the running frame whose variable its path starts from, or NULL */
    zend_string *variable; /* that variable */
    bool droppable;        /* unsetting that variable would end the hold */
} cow_whereabouts;

typedef struct {
    cow_term *name;       /* owned */
    const char *function; /* whose variable its path starts from, or NULL */
    const char *file;     /* or NULL */
    uint32_t line;
    uint32_t count; /* its part of the refcount */
    cow_holder_kind kind;
    bool earlier; /* seen at an earlier copy only */
    cow_whereabouts seen;
} cow_holder;

typedef struct {
    cow_holder *items;
    uint32_t count;
} cow_holders;

/* The checks that run on every copy of a site; see advice/checks.h. */
typedef struct {
    cow_conditions passing; /* on every copy so far, and still being made */
    cow_conditions failed;  /* on some copy that was looked at */
    uint32_t step;          /* of the opline that they are about */
    uint32_t length;        /* of its function */
    uint32_t place;         /* the index of the node that they look at, from 1 */
    uint32_t first;         /* the steps that must run no other code */
    uint32_t last;
    uint32_t next_size; /* of the array that the last copy made */

    /* Over the checked or examined copies of a value that is replaced, in elements. */
    uint64_t carried;  /* taken over from the old value */
    uint64_t unshared; /* of those, from one that had no other holder */
    uint64_t added;
} cow_checks;

typedef struct {
    const char *cause; /* an id of docs/causes.md; NULL before the first look */
    cow_remedy remedy;
    cow_conditions checked; /* established only for as long as the checks pass */
    cow_checks checks;
    bool named;    /* the variable is a place in the source */
    bool borrowed; /* its operands and holders lie in memory that outlasts it */
    bool equal;    /* the site's live copies are equal, and could be one */

    size_t first_size;     /* in elements, of the first copy that was examined */
    uint64_t bytes;        /* the site's, when this remedy was chosen */
    uintptr_t last_source; /* at the last look; compared, never followed */
    cow_holders holders;
    cow_key names; /* a digest of the operands and holders; 0 before the first look */
} cow_diagnosis;

/* The remedy to report. It shares the diagnosis's operands. `unseen_keys` says that the site may
 * have added string keys where it made no copy. */
cow_remedy cow_diagnosis_remedy(const cow_diagnosis *diagnosis, bool unseen_keys);

/* Whether that says that nothing should change. */
bool cow_diagnosis_is_needed(const cow_diagnosis *diagnosis);

/* Notes that the site's live copies are equal and could be one. Where the advice would call them
 * needed, it then says that instead. */
static inline void cow_diagnosis_mark_equal(cow_diagnosis *diagnosis)
{
    diagnosis->equal = true;
}

const char *cow_holder_kind_name(cow_holder_kind kind);

/* The listed holder with this kind, name and function, or NULL. */
cow_holder *cow_holders_find(const cow_holders *holders, const cow_holder *like);

/* Appends a holder, copying its name. The caller keeps within COW_MAX_HOLDERS. */
void cow_holders_append(cow_holders *holders, const cow_holder *holder);

void cow_holders_free(cow_holders *holders);

/* Takes `names`, once the operands and holders are settled. */
void cow_diagnosis_seal(cow_diagnosis *diagnosis);

/* A digest of its cause, remedy and holders. */
cow_key cow_diagnosis_digest(const cow_diagnosis *diagnosis);

/* Returns a borrowed copy of a diagnosis that is not. Its operands and holders are put in `room`,
 * which has cow_diagnosis_size() bytes. */
cow_diagnosis cow_diagnosis_pack(const cow_diagnosis *diagnosis, char *room);

/* Gives a borrowed diagnosis its own copies of the operands and holders. */
void cow_diagnosis_own(cow_diagnosis *diagnosis);

/* The memory that a site's diagnosis owns. */
size_t cow_diagnosis_size(const cow_diagnosis *diagnosis);

/* Frees the diagnosis. */
void cow_diagnosis_forget(cow_diagnosis *diagnosis);

#endif
