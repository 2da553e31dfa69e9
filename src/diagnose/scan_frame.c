/* The part of the scan that looks through call frames. */

#include "src/diagnose/scan.h"

#include "src/engine/oplines.h"
#include "src/engine/teardown.h"

#define FRAME_COST 10

typedef struct {
    cow_scan *scan;
    cow_link link;
} frame_visit;

static void visit_variable(void *context, zend_string *name, zval *value, bool spelled)
{
    frame_visit *visit = context;
    if (cow_scan_spend(visit->scan, 2) && Z_REFCOUNTED_P(value)) {
        visit->link.name = spelled ? name : NULL;
        cow_scan_slot(visit->scan, value, visit->link);
    }
}

static void visit_pending(void *context, zend_execute_data *call, uint32_t passed)
{
    const frame_visit *visit = context;
    for (uint32_t i = 1; i <= passed; i++) {
        cow_link link = {
            .owner = call, .index = i, .parent = visit->link.parent, .kind = COW_LINK_ARGUMENT};
        cow_scan_compare(visit->scan, ZEND_CALL_ARG(call, i), link);
    }
}

static void scan_variables(cow_scan *scan, zend_execute_data *frame, uint32_t parent)
{
    const zend_array *table = cow_frame_symbol_table(frame);
    if (table && !cow_scan_first_visit(scan, table)) {
        return;
    }
    cow_link_kind kind = table == &EG(symbol_table) ? COW_LINK_GLOBAL : COW_LINK_VARIABLE;
    frame_visit visit = {scan, {.owner = frame, .parent = parent, .kind = kind}};
    cow_frame_variables(frame, visit_variable, &visit);
}

void cow_scan_globals(cow_scan *scan)
{
    if (cow_scan_first_visit(scan, &EG(symbol_table))) {
        frame_visit visit = {scan, cow_root(COW_LINK_GLOBAL, NULL, NULL)};
        cow_symbol_table_variables(&EG(symbol_table), visit_variable, &visit);
    }
}

/* A built-in's arguments, or those beyond the declared ones, which lie after the temporaries. */
static void scan_arguments(cow_scan *scan, zend_execute_data *frame, uint32_t parent)
{
    const zend_op_array *code = &frame->func->op_array;
    bool php = cow_frame_is_php(frame);
    if (php && !(ZEND_CALL_INFO(frame) & ZEND_CALL_FREE_EXTRA_ARGS)) {
        return;
    }
    const zval *slot = ZEND_CALL_VAR_NUM(frame, php ? code->last_var + code->T : 0);
    for (uint32_t i = php ? code->num_args + 1 : 1;
         i <= ZEND_CALL_NUM_ARGS(frame) && cow_scan_spend(scan, 2); i++) {
        cow_scan_slot(
            scan, slot++,
            (cow_link){.owner = frame, .index = i, .parent = parent, .kind = COW_LINK_ARGUMENT});
    }
}

static void scan_temporaries(cow_scan *scan, zend_execute_data *frame, const zend_op *at,
                             uint32_t parent)
{
    const zend_op_array *code = &frame->func->op_array;
    for (const zend_live_range *range = NULL; (range = cow_frame_next_live(code, at, range));) {
        const zend_op *loop = cow_opline_loop_start(code, range);
        cow_link link = {.owner = frame, .parent = parent, .kind = COW_LINK_TEMPORARY};
        if (loop) {
            link.kind = COW_LINK_LOOP;
            link.index = (zend_ulong)(loop - code->opcodes);
        } else if ((range->var & ZEND_LIVE_MASK) != ZEND_LIVE_TMPVAR) {
            continue;
        }
        /* Only a loop's value is entered. Other temporaries can die before their range ends. */
        if (loop && scan->exact_oplines) {
            cow_scan_slot(scan, cow_frame_temporary(frame, range), link);
        } else {
            cow_scan_compare(scan, cow_frame_temporary(frame, range), link);
        }
    }
}

static void scan_frame(cow_scan *scan, zend_execute_data *frame, const zend_execute_data *callee,
                       uint32_t parent)
{
    if (cow_frame_is_builtin(frame)) {
        scan_arguments(scan, frame, parent);
    }
    if (!cow_frame_is_php(frame) || cow_frame_is_closing(frame) ||
        !cow_scan_spend(scan, FRAME_COST)) {
        return;
    }
    if (Z_TYPE(frame->This) == IS_OBJECT) {
        cow_scan_object(scan, Z_OBJ(frame->This),
                        (cow_link){.owner = frame, .parent = parent, .kind = COW_LINK_THIS});
    }
    scan_variables(scan, frame, parent);
    scan_arguments(scan, frame, parent);

    /* A suspended generator's opline is the one after its yield. */
    bool suspended =
        parent != COW_NO_PARENT && scan->links[parent].value == (void *)frame->return_value;
    if (!cow_frame_has_opline(frame) || cow_frame_may_be_unwinding(frame, callee) ||
        (suspended && frame->opline == frame->func->op_array.opcodes)) {
        return;
    }
    const zend_op *at = frame->opline - suspended;
    if (cow_frame_temporaries_are_live(at)) {
        scan_temporaries(scan, frame, at, parent);
    }
    if (frame->call && !suspended) {
        cow_frame_pending_calls(frame, visit_pending, &(frame_visit){scan, {.parent = parent}});
    }
}

void cow_scan_frames(cow_scan *scan, zend_execute_data *top, const zend_execute_data *end,
                     uint32_t parent)
{
    const zend_execute_data *callee = NULL;
    for (zend_execute_data *frame = top; frame && frame != end && cow_scan_spend(scan, 1);
         frame = frame->prev_execute_data) {
        scan_frame(scan, frame, callee, parent);
        callee = frame->func ? frame : callee;
    }
}
