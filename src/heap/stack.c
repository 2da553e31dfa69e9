#include "src/heap/stack.h"

#include "src/engine/frames.h"
#include "src/engine/oplines.h"
#include "src/engine/teardown.h"
#include "zend_closures.h"

#define FRAME_COST 10
#define SLOT_COST 2

typedef struct {
    cow_edges *edges;
    uint32_t parent;
    const zend_execute_data *callee; /* the nearest frame above that has a function */
    const zend_array *symbol_table;  /* the last one listed; included files share theirs */
    bool globals;                    /* they have been listed */
    bool suspended;                  /* the frames are a generator's or a fiber's */
    bool yielded;                    /* the opline is the one after a yield */
} descent;

static cow_link frame_link(const descent *down, cow_link_kind kind, const zend_execute_data *frame)
{
    return (cow_link){.owner = frame, .parent = down->parent, .kind = kind};
}

static void variables(descent *down, const zend_execute_data *frame)
{
    const zend_array *table = cow_frame_symbol_table(frame);
    cow_link link = frame_link(down, COW_LINK_VARIABLE, frame);
    /* Where there is a symbol table it is the only truth: an included file takes the variables
     * over, and leaves dead copies in the slots of the frame that included it. */
    if (table == &EG(symbol_table)) {
        link.kind = COW_LINK_GLOBAL;
        cow_edges_named(down->edges, down->globals ? NULL : table, link);
        down->globals = true;
    } else if (table) {
        cow_edges_named(down->edges, table == down->symbol_table ? NULL : table, link);
        down->symbol_table = table;
    } else {
        const zend_op_array *code = &frame->func->op_array;
        for (int i = 0; i < code->last_var; i++) {
            const zval *slot = ZEND_CALL_VAR_NUM(frame, i);
            if (!Z_ISUNDEF_P(slot) && cow_edges_spend(down->edges, SLOT_COST) &&
                cow_edges_want(down->edges, slot)) {
                link.name = code->vars[i];
                cow_edges_slot(down->edges, slot, &link);
            }
        }
    }
}

/* The arguments of a built-in or of a call that has not begun. Else those beyond the declared ones,
 * which lie after the temporaries. */
static void arguments(const descent *down, const zend_execute_data *frame)
{
    const zend_op_array *code = &frame->func->op_array;
    bool php = cow_frame_is_php(frame);
    uint32_t declared = php ? code->num_args : 0;
    uint32_t count = ZEND_CALL_NUM_ARGS(frame);
    cow_link link = frame_link(down, COW_LINK_ARGUMENT, frame);
    if (ZEND_CALL_INFO(frame) & ZEND_CALL_HAS_EXTRA_NAMED_PARAMS) {
        link.index = count + 1;
        cow_edges_pointer(down->edges, (const void *)&frame->extra_named_params,
                          frame->extra_named_params, IS_ARRAY, &link);
    }
    if (count <= declared || (php && !(ZEND_CALL_INFO(frame) & ZEND_CALL_FREE_EXTRA_ARGS))) {
        return;
    }
    const zval *slots = ZEND_CALL_VAR_NUM(frame, php ? code->last_var + code->T : 0);
    if (!cow_read_items(&down->edges->reader, slots, count - declared, sizeof *slots)) {
        return;
    }
    for (uint32_t i = declared; i < count && cow_edges_spend(down->edges, SLOT_COST); i++) {
        link.index = i + 1;
        cow_edges_slot(down->edges, &slots[i - declared], &link);
    }
}

static void temporaries(const descent *down, const zend_execute_data *frame, const zend_op *at)
{
    const zend_op_array *code = &frame->func->op_array;
    for (const zend_live_range *range = NULL; (range = cow_frame_next_live(code, at, range));) {
        const zend_op *loop = cow_opline_loop_start(code, range);
        uint32_t kind = range->var & ZEND_LIVE_MASK;
        cow_link link = frame_link(down, loop ? COW_LINK_LOOP : COW_LINK_TEMPORARY, frame);
        link.index = loop ? (zend_ulong)(loop - code->opcodes) : 0;
        /* A temporary other than a loop's value can die before its range ends. */
        link.doubtful = !loop || down->edges->stale_oplines;
        const zval *slot = cow_frame_temporary(frame, range);
        if ((loop || kind == ZEND_LIVE_TMPVAR || kind == ZEND_LIVE_NEW) &&
            cow_read_block(&down->edges->reader, slot, sizeof *slot)) {
            cow_edges_slot(down->edges, slot, &link);
        }
    }
}

static void pending_arguments(void *context, zend_execute_data *call, uint32_t passed)
{
    const descent *down = context;
    cow_edges *edges = down->edges;
    cow_link link = frame_link(down, COW_LINK_ARGUMENT, call);
    link.doubtful = true;
    if (!cow_read_items(&edges->reader, ZEND_CALL_ARG(call, 1), passed, sizeof(zval))) {
        return;
    }
    for (uint32_t i = 1; i <= passed; i++) {
        const zval *slot = ZEND_CALL_ARG(call, i);
        if (Z_REFCOUNTED_P(slot) && (!edges->sought || Z_COUNTED_P(slot) == edges->sought) &&
            cow_read_function(&edges->reader, call->func)) {
            link.index = i;
            cow_edges_slot(edges, slot, &link);
        }
    }
}

static void pending_calls(descent *down, const zend_execute_data *frame)
{
    cow_chain chain = {0};
    cow_link link = frame_link(down, COW_LINK_TEMPORARY, frame);
    link.doubtful = true;
    for (const zend_execute_data *call = frame->call; call; call = call->prev_execute_data) {
        if (!cow_chain_goes_on(&chain, call) ||
            !cow_read_block(&down->edges->reader, call, sizeof *call)) {
            return;
        }
        if (ZEND_CALL_INFO(call) & ZEND_CALL_RELEASE_THIS) {
            cow_edges_pointer(down->edges, &call->This, Z_OBJ(call->This), IS_OBJECT, &link);
        }
    }
    cow_frame_pending_calls(frame, pending_arguments, down);
}

static void this_object(const descent *down, const zend_execute_data *frame)
{
    if (Z_TYPE(frame->This) == IS_OBJECT) {
        cow_link link = frame_link(down, COW_LINK_THIS, frame);
        link.borrowed = !(ZEND_CALL_INFO(frame) & ZEND_CALL_RELEASE_THIS);
        cow_edges_pointer(down->edges, &frame->This, Z_OBJ(frame->This), IS_OBJECT, &link);
    }
}

static void closure(cow_edges *edges, const zend_execute_data *frame, cow_link link)
{
    if (ZEND_CALL_INFO(frame) & ZEND_CALL_CLOSURE) {
        cow_edges_pointer(edges, (const void *)&frame->func, ZEND_CLOSURE_OBJECT(frame->func),
                          IS_OBJECT, &link);
    }
}

void cow_stack_runner(cow_edges *edges, const zend_execute_data *frame)
{
    cow_link link = cow_root(COW_LINK_RUNNING, frame, NULL);
    closure(edges, frame, link);
    link.borrowed = true;
    cow_edges_pointer(edges, (const void *)&frame->return_value, cow_frame_generator(frame),
                      IS_OBJECT, &link);
}

static void php_frame(descent *down, const zend_execute_data *frame)
{
    this_object(down, frame);
    variables(down, frame);
    arguments(down, frame);
    if (down->suspended) {
        closure(down->edges, frame, frame_link(down, COW_LINK_CONTENT, NULL));
    }
    if (!cow_frame_has_opline(frame) || cow_frame_may_be_unwinding(frame, down->callee) ||
        (down->yielded && frame->opline == frame->func->op_array.opcodes)) {
        return;
    }
    const zend_op *at = frame->opline - down->yielded;
    if (cow_frame_temporaries_are_live(at)) {
        temporaries(down, frame, at);
    }
    if (frame->call && !down->yielded) {
        pending_calls(down, frame);
    }
}

static void any_frame(descent *down, const zend_execute_data *frame)
{
    if (cow_frame_is_builtin(frame) ||
        (cow_frame_has_code(frame) && cow_frame_awaits_defaults(frame))) {
        arguments(down, frame);
    } else if (cow_frame_is_php(frame) && !cow_frame_is_closing(frame) &&
               cow_edges_spend(down->edges, FRAME_COST)) {
        php_frame(down, frame);
    }
    down->callee = frame->func ? frame : down->callee;
}

void cow_stack_running(cow_edges *edges, const zend_execute_data *top)
{
    descent down = {.edges = edges, .parent = COW_NO_PARENT};
    for (; top && cow_edges_spend(edges, 1); top = top->prev_execute_data) {
        any_frame(&down, top);
    }
    if (!down.globals) {
        cow_edges_named(edges, &EG(symbol_table), cow_root(COW_LINK_GLOBAL, NULL, NULL));
    }
}

void cow_stack_of_generator(cow_edges *edges, const zend_execute_data *frame, bool running)
{
    const zend_op_array *code = &frame->func->op_array;
    size_t extra = ZEND_CALL_NUM_ARGS(frame) - MIN(ZEND_CALL_NUM_ARGS(frame), code->num_args);
    cow_edges_block(edges, frame,
                    (ZEND_CALL_FRAME_SLOT + extra + code->last_var + code->T) * sizeof(zval));
    if (!running) {
        any_frame(
            &(descent){.edges = edges, .parent = edges->parent, .suspended = true, .yielded = true},
            frame);
    }
}

/* The page of the VM's stack that this frame is the first in. */
static void stack_page(cow_edges *edges, const zend_execute_data *frame)
{
    const struct _zend_vm_stack *page =
        (const void *)((uintptr_t)frame - ZEND_VM_STACK_HEADER_SLOTS * sizeof(zval));
    if (edges->block && cow_read_block(&edges->reader, page, sizeof *page)) {
        cow_edges_block(edges, page, (uintptr_t)page->end - (uintptr_t)page);
    }
}

void cow_stack_of_fiber(cow_edges *edges, const zend_execute_data *top,
                        const zend_execute_data *bottom)
{
    descent down = {.edges = edges, .parent = edges->parent, .suspended = true};
    cow_chain chain = {0};
    stack_page(edges, bottom);
    for (; top != bottom && cow_chain_goes_on(&chain, top) && cow_edges_spend(edges, 1) &&
           cow_read_frame(&edges->reader, top);
         top = top->prev_execute_data) {
        if (top->func && (ZEND_CALL_INFO(top) & ZEND_CALL_ALLOCATED)) {
            stack_page(edges, top);
        }
        any_frame(&down, top);
    }
}
