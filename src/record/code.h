/* The names and functions met in a request, copied so that they outlive the code they name. A
 * server's worker keeps them for as long as their memo is current. */

#ifndef COW_RECORD_CODE_H
#define COW_RECORD_CODE_H

#include "src/engine/compat.h"
#include "src/record/memo.h"

typedef struct cow_function {
    const char *name; /* `add`, `Index::add`, `{closure}` or `{main}` */
    const char *file; /* NULL for a built-in */
    uint32_t line;
    bool is_getter;                   /* `__get`, `offsetGet` or a property's get hook */
    bool merged_unseen_keys;          /* a merge in it has added string keys without a copy */
    uint64_t calls;                   /* not yet handed to the records that are listening */
    struct cow_function *next_called; /* links those with calls */
} cow_function;

typedef struct {
    HashTable names;
    cow_table functions;  /* its budget covers the names too */
    uint64_t generation;  /* moves on when addresses may have come to mean something else */
    cow_memo memo;        /* its entries may point to the names and functions */
    cow_function unnamed; /* stands for every function that found no room */
} cow_code;

/* The slot of each function's run-time cache that points to its cow_function. The cache dies with
 * its op array, so a reused address cannot give a wrong answer. */
extern COW_HIDDEN int cow_code_slot;

void cow_code_init(cow_code *code);
void cow_code_destroy(cow_code *code);

static inline void cow_code_next_generation(cow_code *code)
{
    code->generation += COW_KEY_FACTOR;
}

/* Looks a function or a class up. Unlike zend_hash_find_ptr_lc(), it allocates nothing. */
static inline void *cow_find_ignoring_case(const HashTable *table, const zend_string *name)
{
    return ZSTR_LEN(name) <= 1024 ? zend_hash_str_find_ptr_lc(table, ZSTR_VAL(name), ZSTR_LEN(name))
                                  : NULL;
}

/* The one lasting copy of a text, so that names compare by pointer. NULL once there is no room. */
const char *cow_code_name(cow_code *code, const char *text);

/* The same for a compiled file's name. Of a URL it keeps only the scheme, as the rest may be a
 * password, a token or the code itself. */
const char *cow_code_file(cow_code *code, zend_string *name);

/* Whether a name is that of a file which has been compiled, or of code that one gave to eval(). */
bool cow_code_is_file(const cow_code *code, const zend_string *name);

/* The entry for a function, added on first sight; `&code->unnamed` once there is no room. */
cow_function *cow_code_function(cow_code *code, const zend_function *function);

/* The same for a frame that runs PHP code, without a search after the first time. */
static zend_always_inline cow_function *cow_code_running(cow_code *code,
                                                         const zend_execute_data *frame)
{
    void **slot = &frame->run_time_cache[cow_code_slot];
    if (UNEXPECTED(!*slot)) {
        *slot = cow_code_function(code, frame->func);
    }
    return *slot;
}

#endif
