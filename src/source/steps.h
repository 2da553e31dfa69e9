/* The shape of a body: nodes, the steps that work them out, and the edges between those.
 *
 * Step n is opline n. Further steps stand for the function's entry and exit, and for the
 * assignments of a foreach, which happen only if the loop goes on. */

#ifndef COW_SOURCE_STEPS_H
#define COW_SOURCE_STEPS_H

#include "src/source/node.h"

#define COW_NOWHERE UINT32_MAX

typedef enum {
    COW_FORWARD,
    COW_BACKWARD
} cow_direction;

typedef struct {
    uint32_t first; /* its nodes, as indexes */
    uint32_t end;
    const cow_node *main; /* the operation of its opline, or NULL */
    uint32_t edges[2];    /* for each direction, its first edge, or COW_NOWHERE */
    bool in_try;          /* its function may go on after it has thrown */
} cow_code_step;

typedef struct {
    uint32_t to[2];   /* the step that it leads to in each direction */
    uint32_t next[2]; /* the next edge of the same step */
} cow_edge;

typedef struct {
    const zend_op *opcodes;
    const zend_class_entry *scope;
    const zend_string *file;
    bool returns_reference;
    bool top_level;  /* a file's or an eval()'s code, whose variables are not its own */
    uint32_t length; /* in oplines */
    uint32_t entry;
    uint32_t exit;
    uint32_t step_count;
    uint32_t node_count;
    uint32_t edge_count;
    cow_code_step *steps;
    cow_node *nodes;
    cow_edge *edges;
} cow_body;

#define COW_EACH_NODE(body, node)                                                                  \
    for (const cow_node *node = (body)->nodes; node < (body)->nodes + (body)->node_count; node++)

#define COW_EACH_NODE_AT(body, step, node)                                                         \
    for (const cow_node *node = (body)->nodes + (body)->steps[step].first;                         \
         node < (body)->nodes + (body)->steps[step].end; node++)

#endif
