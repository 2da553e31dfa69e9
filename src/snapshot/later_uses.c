#include "src/snapshot/later_uses.h"

#include "src/engine/frames.h"
#include "src/engine/uses.h"

/* How far out the running code is read, and how many calls are followed in from there. */
#define MAX_FRAMES 256
#define MAX_CALLS_DEEP 3
#define MAX_CALLS 64
#define MAX_OWNERS 3

const zend_execute_data *cow_looping_frame(zend_execute_data *top)
{
    zend_execute_data *frame = top;
    const zend_execute_data *found = NULL;
    for (int i = 0; i < MAX_FRAMES && (frame = cow_frame_nearest_php(frame)); i++) {
        found =
            cow_opline_loop_end(&frame->func->op_array, cow_frame_opline(frame)) ? frame : found;
        frame = frame->prev_execute_data;
    }
    return found;
}

const cow_route *cow_route_variable(const cow_routes *routes, const cow_route *anchor)
{
    const cow_route *root = &routes->items[anchor->start];
    bool is_items = anchor->link.kind == COW_LINK_PROPERTY &&
                    anchor->link.parent == anchor->start &&
                    ((const zend_object *)anchor->holder)->ce->get_iterator;
    return root->link.kind <= COW_LINK_RUNNING && (root == anchor || is_items) ? root : NULL;
}

static const zend_string *name_of(const cow_route *step)
{
    if (step->link.kind != COW_LINK_PROPERTY) {
        bool named = step->link.kind == COW_LINK_VARIABLE || step->link.kind == COW_LINK_GLOBAL ||
                     step->link.kind == COW_LINK_STATIC_PROPERTY;
        return named ? step->link.name : NULL;
    }
    zend_property_info **table = ((const zend_object *)step->holder)->ce->properties_info_table;
    return table && table[step->link.index] ? table[step->link.index]->name : NULL;
}

static bool is_named_later(const cow_snapshot_request *request, const cow_route *anchor,
                           const cow_origin *grown, const zend_execute_data *looping)
{
    const zend_string *name = name_of(anchor);
    const zend_execute_data *owner = anchor->link.owner;
    switch (anchor->link.kind) {
        case COW_LINK_VARIABLE:
            /* A static variable, or one that is bound to another, outlives the call. */
            if (Z_ISREF_P((const zval *)anchor->slot) && looping && owner != looping) {
                return false;
            }
            return name && cow_variable_is_used_later(&owner->func->op_array,
                                                      cow_frame_opline(owner), name, true);
        case COW_LINK_ARGUMENT:
        case COW_LINK_LOOP:
        case COW_LINK_TEMPORARY:
        case COW_LINK_ASSIGNED:
            return true;
        default:
            break;
    }
    bool global = anchor->link.kind == COW_LINK_GLOBAL;
    /* What functions put into a global is their state, and a count of it is no use of it. */
    bool is_result = !grown || !grown->function || strcmp(grown->function->name, "{main}") == 0;
    zend_execute_data *frame = global ? request->top : (zend_execute_data *)looping;
    for (int i = 0; name && i < MAX_FRAMES && (frame = cow_frame_nearest_php(frame)); i++) {
        const zend_op_array *code = &frame->func->op_array;
        const zend_op *opline = cow_frame_opline(frame);
        if (global ? cow_frame_symbol_table(frame) == &EG(symbol_table) &&
                         cow_variable_is_used_later(code, opline, name, is_result)
                   : cow_property_is_used_later(code, opline,
                                                zend_get_unmangled_property_name(name))) {
            return true;
        }
        frame = frame->prev_execute_data;
    }
    return false;
}

/* A value goes by its innermost name, and a caller may have it in a variable too. */
static bool is_used_by_caller(const cow_route *root, const zend_execute_data *frame)
{
    for (int i = 0; i < MAX_FRAMES && (frame = cow_frame_nearest_php((zend_execute_data *)frame));
         i++) {
        const zend_op_array *code = &frame->func->op_array;
        for (int number = 0; number < code->last_var; number++) {
            const zval *slot = ZEND_CALL_VAR_NUM(frame, number);
            if (Z_REFCOUNTED_P(slot) && Z_COUNTED_P(slot) == root->link.value &&
                cow_variable_is_used_later(code, cow_frame_opline(frame), code->vars[number],
                                           !Z_ISREF_P(slot) || code->function_name)) {
                return true;
            }
        }
        frame = frame->prev_execute_data;
    }
    return false;
}

typedef struct {
    cow_member member;
    cow_reader *reader;
    const zend_class_entry
        *classes[MAX_OWNERS]; /* the keeper's, and those of the objects above it */
    uint32_t count;
    int budget;
} reader_search;

static const zend_op_array *not_yet_run(const HashTable *table, zend_string *name)
{
    const zend_op_array *code = cow_code_of(zend_hash_find_ptr(table, name));
    return code && !cow_code_has_run(code) ? code : NULL;
}

static bool has_loop(const zend_op_array *code)
{
    for (const zend_op *each = code->opcodes; each < code->opcodes + code->last; each++) {
        if (cow_opline_jumps_back(each)) {
            return true;
        }
    }
    return false;
}

/* One entry that no argument chooses, such as the latest, is no use of all. */
static bool is_reader(const reader_search *search, const zend_op_array *code)
{
    unsigned accesses = cow_accesses_in(code, search->member);
    bool chooses = (accesses & COW_ACCESS_READS_ONE) && (code->num_args > 0 || has_loop(code));
    return !(accesses & COW_ACCESS_ADDS) && (chooses || (accesses & COW_ACCESS_READS_ALL));
}

static bool is_owner_class(const reader_search *search, const zend_class_entry *ce)
{
    bool found = false;
    for (uint32_t i = 0; ce && i < search->count; i++) {
        found |= instanceof_function(search->classes[i], ce);
    }
    return found;
}

static const zend_object *object_in(const reader_search *search, const zval *slot)
{
    if (slot && Z_ISREF_P(slot) && cow_read_counted(search->reader, Z_REF_P(slot), IS_REFERENCE)) {
        slot = Z_REFVAL_P(slot);
    }
    return slot && Z_TYPE_P(slot) == IS_OBJECT ? cow_read_object(search->reader, Z_OBJ_P(slot))
                                               : NULL;
}

/* The object that an operand of a running frame has now: $this, a variable, or a property of one.
 */
static const zend_object *object_of(const reader_search *search, const zend_execute_data *frame,
                                    cow_operand operand)
{
    const zend_op *fetch = cow_opline_producer(&frame->func->op_array, operand);
    zend_string *name = fetch ? cow_opline_object_property(fetch) : NULL;
    operand = name ? cow_op1(fetch) : operand;
    const zend_object *object =
        object_in(search, operand.type == IS_UNUSED ? &frame->This
                          : operand.type == IS_CV   ? ZEND_CALL_VAR(frame, operand.node.var)
                                                    : NULL);
    return object && name
               ? object_in(search, cow_keeper_property(
                                       &(cow_keeper){.ce = object->ce, .object = object}, name))
               : object;
}

/* What the running call returns is not there yet, and may be the owner. */
static bool may_be_owner(const reader_search *search, const zend_execute_data *frame,
                         cow_operand operand)
{
    const zend_op_array *code = &frame->func->op_array;
    const zend_op *running = cow_frame_opline(frame);
    const zend_op *taker = cow_opline_ends_call(running) && running->result_type != IS_UNUSED
                               ? cow_opline_consumer(code, running)
                               : NULL;
    if (taker &&
        (taker == operand.opline || (cow_opline_assigns_variable(taker) && operand.type == IS_CV &&
                                     taker->op1.var == operand.node.var))) {
        return true;
    }
    const zend_object *object = object_of(search, frame, operand);
    return object && is_owner_class(search, object->ce);
}

/* Whether a call of a running frame is made on an owner, or is given one. */
static bool involves_owner(const reader_search *search, const zend_execute_data *frame,
                           const zend_op *end, cow_callee callee)
{
    const zend_op_array *code = &frame->func->op_array;
    const zend_op *each = cow_call_previous(code, end, false);
    for (; each && cow_opline_sends(each); each = cow_call_previous(code, each, false)) {
        if (may_be_owner(search, frame, cow_op1(each))) {
            return true;
        }
    }
    if (callee.class_name) {
        return is_owner_class(search, zend_hash_find_ptr(EG(class_table), callee.class_name));
    }
    return each && callee.is_method &&
           (callee.is_own ? is_owner_class(search, code->scope)
                          : may_be_owner(search, frame, cow_op1(each)));
}

static const zend_op_array *code_called(const reader_search *search, const zend_op_array *code,
                                        cow_callee callee)
{
    if (!callee.is_method || callee.is_own) {
        return callee.is_own && !code->scope
                   ? NULL
                   : not_yet_run(callee.is_own ? &code->scope->function_table : EG(function_table),
                                 callee.name);
    }
    const zend_op_array *called = NULL;
    for (uint32_t i = 0; !called && i < search->count; i++) {
        called = not_yet_run(&search->classes[i]->function_table, callee.name);
    }
    return called;
}

/* A function that ran while the container grew is a part of that work, so only others count. Nor
 * does a call such as close(), which is given nothing and asked for nothing. `frame` is NULL for
 * code that is not running, where a method is known by its name alone. */
// NOLINTNEXTLINE(misc-no-recursion): to MAX_CALLS_DEEP
static bool calls_reader(reader_search *search, const zend_op_array *code,
                         const zend_execute_data *frame, int depth)
{
    const zend_op *end =
        frame ? cow_opline_after_loops(code, cow_frame_opline(frame)) : code->opcodes;
    for (; end < code->opcodes + code->last && search->budget > 0; end++) {
        const zend_op *start =
            cow_opline_ends_call(end) ? cow_call_previous(code, end, true) : NULL;
        cow_callee callee = start ? cow_callee_at(code, start) : (cow_callee){0};
        const zend_op_array *called = callee.name ? code_called(search, code, callee) : NULL;
        if (!called || (start->extended_value == 0 && !cow_call_result_is_used(code, end)) ||
            (frame && !involves_owner(search, frame, end, callee))) {
            continue;
        }
        search->budget--;
        if (is_reader(search, called) ||
            (depth < MAX_CALLS_DEEP && calls_reader(search, called, NULL, depth + 1))) {
            return true;
        }
    }
    return false;
}

/* `looping` is the top frame where the loop is a built-in's, or a recursion. */
static bool is_read_by_later_call(cow_graph *graph, const cow_route *anchor,
                                  const cow_keeper *keeper, const zend_execute_data *looping)
{
    reader_search search = {keeper->member, &graph->edges.reader, {keeper->ce}, 1, MAX_CALLS};
    for (const cow_route *step = anchor;
         step->link.parent != COW_ROUTE_ROOT && search.count < MAX_OWNERS;
         step = &graph->routes.items[step->link.parent]) {
        if (step != anchor && step->link.kind == COW_LINK_PROPERTY) {
            search.classes[search.count++] = ((const zend_object *)step->holder)->ce;
        }
    }
    zend_execute_data *frame = (zend_execute_data *)looping;
    for (int i = 0; i < MAX_FRAMES && (frame = cow_frame_nearest_php(frame)); i++) {
        if (calls_reader(&search, &frame->func->op_array, frame, 1)) {
            return true;
        }
        frame = frame->prev_execute_data;
    }
    return false;
}

bool cow_is_used_later(const cow_snapshot_request *request, cow_graph *graph,
                       const cow_route *anchor, const cow_keeper *keeper, const cow_origin *grown,
                       const zend_execute_data *looping)
{
    const cow_route *variable = cow_route_variable(&graph->routes, anchor);
    return is_named_later(request, anchor, grown, looping) ||
           (variable && is_used_by_caller(variable, looping)) ||
           (keeper->ce && keeper->member.text &&
            is_read_by_later_call(graph, anchor, keeper, looping ? looping : request->top));
}
