/* What to change, as data: a row of the table in remedies/, its operands, and those of its
 * conditions that are not established. report/remedy.h puts it into words.
 *
 * `COW_CONDITION(NAME, "code")` declares something that must hold. Its words are CONDITION_NAME.
 * `COW_REMEDY(NAME, "id", operands, conditions)` declares a remedy. Its words are ADVICE_NAME.
 * Rows share an id where they ask for the same change, and have none where nothing should change.
 */

#ifndef COW_RECORD_REMEDY_H
#define COW_RECORD_REMEDY_H

#include "src/record/term.h"

typedef enum {
#define COW_CONDITION(name, code) COW_CONDITION_##name,
#include "src/record/remedies/all.def"
    COW_CONDITION_COUNT
} cow_condition;

/* A set of conditions. */
typedef uint64_t cow_conditions;
#define COW_IF(name) ((cow_conditions)1 << COW_CONDITION_##name)

typedef enum {
#define COW_REMEDY(name, id, operands, conditions) COW_REMEDY_##name,
#include "src/record/remedies/all.def"
} cow_remedy_kind;

/* What an operand stands for. */
typedef enum {
    COW_ROLE_VARIABLE, /* the copied or kept value */
    COW_ROLE_HOLDER,
    COW_ROLE_ORIGIN,    /* where the value came from, or the variable that is bound to it */
    COW_ROLE_CALLER,    /* a function */
    COW_ROLE_FUNCTIONS, /* several, that have to change; the innermost first */
    COW_ROLE_OTHERS,    /* several further holders */
    COW_ROLE_STATEMENT, /* a line: the call, store or loop that is meant */
    COW_ROLE_READ,      /* a line that uses the old value */
    COW_ROLE_COUNT
} cow_role;

#define COW_ROLE_BIT(name) (1U << COW_ROLE_##name)

/* Whatever is not known is NULL or 0. The texts last as long as the request. */
typedef struct {
    cow_role role;
    uint32_t line;
    const char *file;
    const char *function; /* the full name of the function that it is, or that it belongs to */
    cow_term *name;
} cow_remedy_operand;

/* Begin with zeroes. */
typedef struct {
    cow_remedy_operand *operands; /* owned, with their names */
    cow_conditions open;
    uint8_t kind; /* cow_remedy_kind */
    uint8_t operand_count;
} cow_remedy;

/* A row of the table. */
typedef struct {
    const char *id;
    unsigned roles;
    cow_conditions conditions;
} cow_remedy_row;

const cow_remedy_row *cow_remedy_row_of(const cow_remedy *remedy);
const char *cow_condition_code(cow_condition condition);

/* Makes it this remedy, with all of its conditions open. The operands stay. */
void cow_remedy_choose(cow_remedy *remedy, cow_remedy_kind kind);

static inline bool cow_role_is_list(cow_role role)
{
    return role == COW_ROLE_FUNCTIONS || role == COW_ROLE_OTHERS;
}

/* Adds an operand with a copy of its name. Unless its role is a list, it replaces the one there. */
void cow_remedy_set(cow_remedy *remedy, cow_remedy_operand operand);

/* The first operand in a role, or NULL. */
const cow_remedy_operand *cow_remedy_get(const cow_remedy *remedy, cow_role role);

/* The memory that its operands take. */
size_t cow_remedy_size(const cow_remedy *remedy);

/* Frees the operands, and leaves zeroes. */
void cow_remedy_free(cow_remedy *remedy);

#endif
