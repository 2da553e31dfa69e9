/* What is known of one copy while it is being made, and the diagnosis that the rules fill in. */

#ifndef COW_ADVICE_FACTS_H
#define COW_ADVICE_FACTS_H

#include "src/source/sighting.h"
#include "src/record/site.h"
#include "src/source/calls.h"
#include "src/source/flow.h"
#include "src/source/place.h"
#include "src/source/privacy.h"
#include "src/source/slot.h"

#define COW_MAX_INPUTS 16

/* How the written variable came by the value that it shares. */
typedef enum {
    COW_FROM_UNKNOWN, /* also where the other holders got the value from the variable */
    COW_FROM_PARAMETER,
    COW_FROM_PLACE,
    COW_FROM_EXPRESSION,
    COW_FROM_LOOP,
} cow_value_source;

/* For a shared value that is written through a variable. */
typedef struct {
    cow_value_source provenance;
    cow_point at;               /* the write; or, up through by-reference parameters, the call */
    const cow_node *variable;   /* what holds the value there, and the assignment gave it to */
    const cow_node *prefix;     /* the part of the subject that this stands for */
    const cow_node *assignment; /* NULL if the provenance is unknown */
    const cow_node *value;      /* the place, call, parameter or loop value that it assigned */
    cow_definitions sources;
    const cow_node
        *store; /* that puts the value back where it came from, once it has been sought */
    bool sought_store;
} cow_value_origin;

/* For a new value that is made from old ones. */
typedef struct {
    const cow_node *inputs[COW_MAX_INPUTS]; /* arguments, operands, or the parts of a literal */
    uint32_t count;
    bool complete;           /* they are all listed, each in its position */
    const cow_node *whole;   /* the operation; for a join, the whole row of joins */
    uint32_t last;           /* the step that takes its value; a literal is not whole before */
    int replaced;            /* the input that `whole` is assigned over, or -1 */
    const cow_node *carried; /* a place among the inputs that the result gets back to, or NULL */
} cow_making;

typedef struct {
    const cow_sighting *sighting;
    const cow_site *site;
    cow_code *code;
    const cow_holders *holders; /* of this copy */
    bool same_source;           /* the site copied a value at this address before */
    bool may_start_checks;      /* this is its first copy, and all the others will be seen */
    bool is_check;    /* this copy is only checked, and an earlier one was examined at its step */
    bool was_checked; /* its checks have run on this copy */
    cow_conditions asked; /* the checks that are to go on */
    cow_diagnosis *result;

    /* Filled in by cow_facts_gather(). */
    cow_point at;
    const cow_node
        *operation; /* NULL if the source does not make the copy itself, as for a callback */
    const cow_node *subject; /* the copied value, or NULL */
    uint32_t others;         /* holders beside the writer; 0 for a literal */
    cow_value_origin origin;
    cow_making making;
    bool loops_with_size; /* as in cow_site */
} cow_facts;

void cow_facts_gather(cow_facts *facts);

/* The cheap part of that: the point, the operation, its inputs and the subject. */
void cow_facts_locate(cow_facts *facts);

/* Its other parts, in facts_origin.c and facts_inputs.c. */
void cow_facts_trace_origin(cow_facts *facts);
void cow_facts_list_inputs(cow_facts *facts);
void cow_facts_trace_result(cow_facts *facts);

/* The assignment that puts the written variable back where its value came from, or NULL. */
const cow_node *cow_facts_store(cow_facts *facts);

#define COW_HELD(kind) (1U << (COW_HOLDER_##kind))

/* The first holder of one of these kinds; with no kinds, the first that the program can release. */
const cow_holder *cow_facts_holder(const cow_facts *facts, unsigned kinds);

/* The slot that the subject would be if the origin's variable were this place. */
cow_slot cow_facts_slot_through(const cow_facts *facts, const cow_point *at, const cow_node *place);

/* The argument that a call passes to a parameter, from 1, of the running `callee`; or NULL. */
const cow_node *cow_argument_for(const cow_point *call, const zend_function *callee,
                                 uint32_t position);

/* The assignment by which a variable may still have what was passed by value, or NULL. */
const cow_node *cow_parameter_source(const cow_point *at, const cow_definitions *sources);

/* A copy below this size is less trouble than undoing a change, or than sparse storage. */
#define COW_WORTH_SAVING 1024

/* For a value whose original stays: whether there is no point in changing that and undoing the
 * change, because the changed version is kept too, or the copy is single or small. */
bool cow_facts_copy_is_settled(const cow_facts *facts);

/* The value of an input, or NULL if it is not known. */
const zval *cow_facts_input(const cow_facts *facts, uint32_t index);

/* The parts of a row of joins, or the node itself. Returns how many there are, listed or not. */
uint32_t cow_join_parts(const cow_node *node, const cow_node **parts);

/* Whether the site keeps going over one value: by the record, or because nothing replaces `place`,
 * which may be NULL, between one pass and the next. */
bool cow_facts_repeat(const cow_facts *facts, const cow_node *place);

#endif
