/* The two passes that fill in a body. Only body.c uses them. */

#ifndef COW_SOURCE_READER_H
#define COW_SOURCE_READER_H

#include "src/source/steps.h"

/* Makes the steps and their nodes. The steps of foreach assignments follow the exit, in order. */
void cow_read_nodes(cow_body *body, const zend_op_array *code);

/* Joins the steps in every way that control can go. */
void cow_read_edges(cow_body *body, const zend_op_array *code);

static inline bool cow_opline_steps_loop(const zend_op *opline)
{
    return opline->opcode == ZEND_FE_FETCH_R || opline->opcode == ZEND_FE_FETCH_RW;
}

#endif
