#include "src/source/body.h"

#include "src/engine/frames.h"
#include "src/engine/oplines.h"
#include "src/source/reader.h"

/* The oplines that are kept read, beside those of the longest function. Each takes 200 bytes. */
#define KEPT_OPLINES 20000

#define BASE_WORK 20000
#define WORK_PER_OPLINE 8

static COW_THREAD struct {
    HashTable *bodies;
    const cow_body *latest; /* that was asked for */
    uint64_t generation;
    size_t oplines;
    size_t longest;
    size_t read;
    size_t work;
    size_t allowance;
    bool working;
} kept;

static void free_body(zval *entry)
{
    cow_body *body = Z_PTR_P(entry);
    pefree(body->steps, true);
    pefree(body->nodes, true);
    pefree(body->edges, true);
    pefree(body, true);
}

void cow_bodies_forget(void)
{
    if (kept.bodies) {
        zend_hash_destroy(kept.bodies);
        pefree(kept.bodies, true);
    }
    kept.bodies = NULL;
    kept.latest = NULL;
    kept.oplines = kept.longest = 0;
}

void cow_bodies_end(void)
{
    kept.working = false;
}

void cow_bodies_begin(uint64_t generation)
{
    if (generation != kept.generation || kept.oplines - kept.longest > KEPT_OPLINES) {
        cow_bodies_forget();
    }
    kept.generation = generation;
    kept.working = true;
    kept.read = kept.work = 0;
    kept.allowance = BASE_WORK;
}

bool cow_bodies_spend(size_t work)
{
    kept.work += work;
    return kept.work <= kept.allowance;
}

size_t cow_bodies_read(void)
{
    return kept.read;
}

static const cow_body *find_or_read(const zend_op_array *code)
{
    if (!kept.bodies) {
        kept.bodies = pemalloc(sizeof *kept.bodies, true);
        zend_hash_init(kept.bodies, 0, NULL, free_body, true);
    }
    /* The users of a trait, and a closure in each of its scopes, share their opcodes. */
    const void *key[] = {code->opcodes, code->scope};
    cow_body *body = zend_hash_str_find_ptr(kept.bodies, (const char *)key, sizeof key);
    if (!body) {
        body = pecalloc(1, sizeof *body, true);
        cow_read_nodes(body, code);
        cow_read_edges(body, code);
        zend_hash_str_add_new_ptr(kept.bodies, (const char *)key, sizeof key, body);
        kept.oplines += code->last;
        kept.read += code->last;
        kept.longest = MAX(kept.longest, code->last);
    }
    return body;
}

const cow_body *cow_body_of(const zend_op_array *code)
{
    if (!kept.working) {
        cow_bodies_forget();
    }
    if (!kept.latest || kept.latest->opcodes != code->opcodes ||
        kept.latest->scope != code->scope) {
        kept.latest = find_or_read(code);
    }
    kept.allowance = MAX(kept.allowance, BASE_WORK + (size_t)code->last * WORK_PER_OPLINE);
    return kept.latest;
}

cow_point cow_point_at(zend_execute_data *frame, const zend_op *opline)
{
    const zend_op_array *code = &frame->func->op_array;
    return (cow_point){cow_body_of(code), frame, (uint32_t)(opline - code->opcodes)};
}

cow_point cow_point_of_caller(const cow_point *point)
{
    zend_execute_data *caller = point->frame->prev_execute_data;
    /* What lies below a generator has resumed it, not called it. */
    if (!caller || !cow_frame_is_php(caller) || !cow_frame_has_opline(caller) ||
        cow_frame_generator(point->frame) || !cow_opline_ends_call(caller->opline)) {
        return (cow_point){0};
    }
    cow_point call = cow_point_at(caller, caller->opline);
    return cow_is(cow_point_node(&call), COW_IS_CALL) ? call : (cow_point){0};
}

const cow_node *cow_body_loop_part(const cow_body *body, const cow_node *loop, cow_form form)
{
    for (const cow_node *node = loop; node < body->nodes + body->node_count; node++) {
        if (node->form == form && node->left == loop) {
            return node;
        }
    }
    return NULL;
}

uint32_t cow_body_loop_end(const cow_body *body, const cow_node *value)
{
    const zend_op *fetch = body->opcodes + value->number;
    return (uint32_t)(ZEND_OFFSET_TO_OPLINE(fetch, fetch->extended_value) - body->opcodes);
}

uint32_t cow_body_line(const cow_body *body, uint32_t step)
{
    if (step > body->exit && step < body->step_count) {
        step = body->edges[body->steps[step].edges[COW_BACKWARD]].to[COW_BACKWARD];
    }
    return step < body->length ? body->opcodes[step].lineno : 0;
}
