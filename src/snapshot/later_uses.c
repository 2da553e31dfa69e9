#include "src/snapshot/later_uses.h"

#include "src/engine/frames.h"
#include "src/engine/uses.h"

/* How far out the running code is read, and how many calls are followed in from there. */
#define MAX_FRAMES 256
#define MAX_CALLS_DEEP 3
#define MAX_CALLS 64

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
    const zend_class_entry *classes[COW_MAX_ROUTE_LINKS + 1]; /* of the objects on the path */
    uint32_t count;
    int budget;
} reader_search;

static const zend_op_array *not_yet_run(const HashTable *table, zend_string *name)
{
    const zend_function *function = zend_hash_find_ptr(table, name);
    return function && function->type == ZEND_USER_FUNCTION &&
                   !cow_code_has_run(&function->op_array)
               ? &function->op_array
               : NULL;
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

/* A function that ran while the container grew is a part of that work, so only others count. So
 * does no call such as close(), which is given nothing and asked for nothing. */
static bool calls_reader(reader_search *search, const zend_op_array *code, const zend_op *from,
                         int depth)
{
    for (const zend_op *end = from; end < code->opcodes + code->last && search->budget > 0; end++) {
        const zend_op *start =
            cow_opline_ends_call(end) ? cow_call_previous(code, end, true) : NULL;
        cow_callee callee = start ? cow_callee_at(code, start) : (cow_callee){0};
        if (!callee.name) {
            continue;
        }
        const zend_op_array *called = NULL;
        if (!callee.is_method || (callee.is_own && code->scope)) {
            called = not_yet_run(callee.is_own ? &code->scope->function_table : EG(function_table),
                                 callee.name);
        }
        for (uint32_t i = 0; callee.is_method && !callee.is_own && !called && i < search->count;
             i++) {
            called = not_yet_run(&search->classes[i]->function_table, callee.name);
        }
        if (!called || (start->extended_value == 0 && !cow_call_result_is_used(code, end))) {
            continue;
        }
        search->budget--;
        if (is_reader(search, called) ||
            (depth < MAX_CALLS_DEEP && calls_reader(search, called, called->opcodes, depth + 1))) {
            return true;
        }
    }
    return false;
}

static bool is_read_by_later_call(const cow_routes *routes, const cow_route *anchor,
                                  const cow_keeper *keeper, const zend_execute_data *looping)
{
    reader_search search = {keeper->member, {keeper->ce}, 1, MAX_CALLS};
    for (const cow_route *step = anchor;
         step->link.parent != COW_ROUTE_ROOT && search.count <= COW_MAX_ROUTE_LINKS;
         step = &routes->items[step->link.parent]) {
        if (step != anchor && step->link.kind == COW_LINK_PROPERTY) {
            search.classes[search.count++] = ((const zend_object *)step->holder)->ce;
        }
    }
    zend_execute_data *frame = (zend_execute_data *)looping;
    for (int i = 0; i < MAX_FRAMES && (frame = cow_frame_nearest_php(frame)); i++) {
        const zend_op_array *code = &frame->func->op_array;
        if (calls_reader(&search, code, cow_opline_after_loops(code, cow_frame_opline(frame)), 1)) {
            return true;
        }
        frame = frame->prev_execute_data;
    }
    return false;
}

bool cow_is_used_later(const cow_snapshot_request *request, const cow_routes *routes,
                       const cow_route *anchor, const cow_keeper *keeper, const cow_origin *grown,
                       const zend_execute_data *looping)
{
    const cow_route *variable = cow_route_variable(routes, anchor);
    return is_named_later(request, anchor, grown, looping) ||
           (variable && is_used_by_caller(variable, looping)) ||
           (keeper->ce && keeper->member.text &&
            is_read_by_later_call(routes, anchor, keeper, looping));
}
