/* What a function's opcodes do with a container that they know by its name. */

#ifndef COW_ENGINE_ACCESSES_H
#define COW_ENGINE_ACCESSES_H

#include "src/engine/oplines.h"

/* A property of any object or class, or else a variable. */
typedef struct {
    const char *text;
    size_t length;
    bool is_variable;
} cow_member;

typedef enum {
    COW_ACCESS_NONE = 0,
    COW_ACCESS_COUNTS = 1, /* or asks whether it is empty */
    COW_ACCESS_READS_ONE = 2,
    COW_ACCESS_READS_ALL = 4,
    COW_ACCESS_ADDS = 8,
    COW_ACCESS_REMOVES = 16,
    COW_ACCESS_EMPTIES = 32,
} cow_access;

/* What the opline begins to do with the member. */
cow_access cow_access_at(const zend_op_array *code, const zend_op *opline, cow_member member);

/* All that a function does with it. */
unsigned cow_accesses_in(const zend_op_array *code, cow_member member);

/* Where an access COUNTS: the operand that the count is compared with, if any. */
cow_operand cow_count_is_compared_with(const zend_op_array *code, const zend_op *opline,
                                       cow_member member);

/* Whether the opline compares two numbers. */
bool cow_opline_compares(const zend_op *opline);

/* Where a number comes from. Of a sum, its first term. */
typedef struct {
    enum {
        COW_FROM_ELSEWHERE,
        COW_FROM_LITERAL,
        COW_FROM_PROPERTY,
        COW_FROM_COUNT,
        COW_FROM_CONSTANT
    } kind;
    zend_long literal;
    zend_string *name; /* of the property, which may be a counted one, or of the constant */
} cow_number_source;

cow_number_source cow_number_source_of(const zend_op_array *code, cow_operand operand);

/* Whether a function adds to the number in a property of this name. */
bool cow_code_raises(const zend_op_array *code, const zend_string *name);

/* The property that the opline fetches only to branch on it, or NULL. */
zend_string *cow_opline_tested_property(const zend_op_array *code, const zend_op *opline);

/* The property of an object that the opline fetches, or NULL. */
zend_string *cow_opline_object_property(const zend_op *opline);

/* Whether the opline gives a compiled variable a value. */
bool cow_opline_assigns_variable(const zend_op *opline);

/* Whether every call of the function comes to this opline, unless something throws. */
bool cow_opline_always_runs(const zend_op_array *code, const zend_op *opline);

/* The opline that may set a property of this name to true, or NULL. */
const zend_op *cow_code_switches_on(const zend_op_array *code, const zend_string *name);

/* The code of a function, or NULL if it has none. A fatal error can leave one half compiled. */
const zend_op_array *cow_code_of(const zend_function *function);

/* Whether a function has been called in this request. False for code that closures are made of. */
bool cow_code_has_run(const zend_op_array *code);

/* What an opline that starts a call says of its callee. */
typedef struct {
    zend_string *name; /* in lower case; NULL if the opline starts no call by a literal name */
    zend_string *class_name; /* in lower case, if the opline names one */
    bool is_method;
    bool is_own;                /* on $this, self or static */
    const zend_class_entry *ce; /* on which it last ran, if the engine has kept that */
} cow_callee;

cow_callee cow_callee_at(const zend_op_array *code, const zend_op *opline);

/* Whether the program takes something from the call that ends here, other than a count. */
bool cow_call_result_is_used(const zend_op_array *code, const zend_op *end);

#endif
