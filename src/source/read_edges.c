#include "src/source/reader.h"

#include "src/engine/oplines.h"
#include "zend_vm_opcodes.h"

typedef struct {
    cow_body *body;
    uint32_t capacity;
} joiner;

static void join(joiner *edges, uint32_t from, uint32_t to)
{
    cow_body *body = edges->body;
    if (to >= body->step_count) {
        return;
    }
    if (body->edge_count == edges->capacity) {
        edges->capacity = MAX(edges->capacity * 2, body->step_count * 3 / 2);
        body->edges = perealloc(body->edges, edges->capacity * sizeof(cow_edge), true);
    }
    uint32_t *forward = &body->steps[from].edges[COW_FORWARD];
    uint32_t *backward = &body->steps[to].edges[COW_BACKWARD];
    body->edges[body->edge_count] = (cow_edge){{to, from}, {*forward, *backward}};
    *forward = *backward = body->edge_count++;
}

static void jump(joiner *edges, const zend_op *from, const zend_op *to)
{
    const zend_op *first = edges->body->opcodes;
    join(edges, (uint32_t)(from - first), (uint32_t)(to - first));
}

static void join_jumps(joiner *edges, const zend_op *opline)
{
    uint32_t flags = zend_get_opcode_flags(opline->opcode);
    bool last_catch = opline->opcode == ZEND_CATCH && (opline->extended_value & ZEND_LAST_CATCH);
    if ((ZEND_VM_OP1_FLAGS(flags) & ZEND_VM_OP_MASK) == ZEND_VM_OP_JMP_ADDR) {
        jump(edges, opline, OP_JMP_ADDR(opline, opline->op1));
    }
    if ((ZEND_VM_OP2_FLAGS(flags) & ZEND_VM_OP_MASK) == ZEND_VM_OP_JMP_ADDR && !last_catch) {
        jump(edges, opline, OP_JMP_ADDR(opline, opline->op2));
    }
    if ((flags & ZEND_VM_EXT_MASK) == ZEND_VM_EXT_JMP_ADDR) {
        jump(edges, opline, ZEND_OFFSET_TO_OPLINE(opline, opline->extended_value));
    }
    if (opline->opcode == ZEND_SWITCH_LONG || opline->opcode == ZEND_SWITCH_STRING ||
        opline->opcode == ZEND_MATCH) {
        const zval *offset;
        ZEND_HASH_FOREACH_VAL(Z_ARR_P(RT_CONSTANT(opline, opline->op2)), offset) {
            jump(edges, opline, ZEND_OFFSET_TO_OPLINE(opline, Z_LVAL_P(offset)));
        }
        ZEND_HASH_FOREACH_END();
    }
}

static bool leaves(uint8_t opcode)
{
    switch (opcode) {
        case ZEND_RETURN:
        case ZEND_RETURN_BY_REF:
        case ZEND_GENERATOR_RETURN:
        case ZEND_THROW:
        case ZEND_MATCH_ERROR:
        case ZEND_VERIFY_NEVER_TYPE:
        case ZEND_FAST_RET:
#ifdef ZEND_EXIT
        case ZEND_EXIT:
#endif
            return true;
        default:
            return false;
    }
}

static bool always_jumps(uint8_t opcode)
{
#ifdef ZEND_JMPZNZ
    if (opcode == ZEND_JMPZNZ) {
        return true;
    }
#endif
    return opcode == ZEND_JMP || opcode == ZEND_MATCH;
}

/* Any opline may throw, if only through an error handler. */
static void join_handlers(joiner *edges, const zend_try_catch_element *block)
{
    uint32_t end = block->finally_op ? block->finally_op : block->catch_op;
    for (uint32_t at = block->try_op; at < end; at++) {
        const zend_op *opline = edges->body->opcodes + at;
        edges->body->steps[at].in_try = true;
        join(edges, at, at < block->catch_op ? block->catch_op : block->finally_op);
        if (opline->opcode == ZEND_FAST_CALL && block->finally_op) {
            join(edges, block->finally_end, at + 1);
        }
    }
}

void cow_read_edges(cow_body *body, const zend_op_array *code)
{
    joiner edges = {body, 0};
    uint32_t loop_step = body->exit + 1;
    join(&edges, body->entry, 0);
    for (uint32_t at = 0; at < code->last; at++) {
        const zend_op *opline = code->opcodes + at;
        join_jumps(&edges, opline);
        if (cow_opline_steps_loop(opline)) {
            join(&edges, at, loop_step);
            join(&edges, loop_step++, at + 1);
        } else if (leaves(opline->opcode)) {
            join(&edges, at, body->exit);
        } else if (!always_jumps(opline->opcode) && at + 1 < code->last) {
            join(&edges, at, at + 1);
        }
    }
    for (uint32_t i = 0; i < (uint32_t)code->last_try_catch; i++) {
        join_handlers(&edges, &code->try_catch_array[i]);
    }
}
