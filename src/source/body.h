/* A function's opcodes, read once into nodes and the steps that work them out.
 *
 * Bodies point into the code that they were read from, so none may be kept from one hook to the
 * next: ask again, which is cheap. */

#ifndef COW_SOURCE_BODY_H
#define COW_SOURCE_BODY_H

#include "src/source/steps.h"

/* A step of a function, and the frame that is running it, if one is. */
typedef struct {
    const cow_body *body;
    zend_execute_data *frame;
    uint32_t step;
} cow_point;

/* A piece of work, such as one diagnosis. Within it, every body stays. They are kept for the next
 * one if `generation`, which is cow_code's, is then the same. Outside one, a body lasts only until
 * the next is asked for. */
void cow_bodies_begin(uint64_t generation);
void cow_bodies_end(void);

/* Frees them all, at the end of a request. */
void cow_bodies_forget(void);

/* Counts steps or oplines looked at. Returns false once the piece of work has had its share, which
 * grows with the longest function in it. Searches then give up. */
bool cow_bodies_spend(size_t work);

/* The oplines that have been read since the piece of work began. */
size_t cow_bodies_read(void);

const cow_body *cow_body_of(const zend_op_array *code);

/* The point at an opline of a frame that runs PHP code. */
cow_point cow_point_at(zend_execute_data *frame, const zend_op *opline);

static inline cow_point cow_point_moved(const cow_point *point, uint32_t step)
{
    return (cow_point){point->body, point->frame, step};
}

/* The operation of the point's opline, or NULL. */
static inline const cow_node *cow_point_node(const cow_point *point)
{
    return point->body->steps[point->step].main;
}

/* The call that is running the point's function; its body is NULL if no PHP code made that call. */
cow_point cow_point_of_caller(const cow_point *point);

/* The COW_IS_LOOP_KEY or COW_IS_LOOP_VALUE node of a foreach, or NULL. */
const cow_node *cow_body_loop_part(const cow_body *body, const cow_node *loop, cow_form form);

/* The step after the last of a foreach, given one of its COW_IS_LOOP_VALUE nodes. */
uint32_t cow_body_loop_end(const cow_body *body, const cow_node *value);

/* The line of a step; 0 for the entry, the exit and COW_NOWHERE. */
uint32_t cow_body_line(const cow_body *body, uint32_t step);

#endif
