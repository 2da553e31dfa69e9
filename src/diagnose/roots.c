#include "src/diagnose/roots.h"

#include "src/engine/sizes.h"
#include "src/engine/teardown.h"
#include "zend_closures.h"

#define NEAR_FRAMES 4
#define CLASS_COST 4

static void scan_literals(cow_scan *scan, const zend_op_array *code)
{
    if (!cow_scan_spend(scan, 2 + code->last_literal / 2)) {
        return;
    }
    for (int i = 0; i < code->last_literal; i++) {
        if (Z_TYPE(code->literals[i]) == GC_TYPE(scan->target) ||
            Z_TYPE(code->literals[i]) == IS_ARRAY) {
            cow_link link = {
                .owner = code, .index = i, .parent = COW_NO_PARENT, .kind = COW_LINK_LITERAL};
            cow_scan_slot(scan, &code->literals[i], link);
        }
    }
}

static void scan_function(cow_scan *scan, const zend_op_array *code)
{
    scan_literals(scan, code);
    if (code->static_variables) {
        zend_array *in_use = cow_static_variables(code);
        /* A closure's own table is entered with the closure. */
        if ((code->fn_flags & (ZEND_ACC_CLOSURE | ZEND_ACC_FAKE_CLOSURE)) != ZEND_ACC_CLOSURE) {
            cow_scan_named(scan, in_use, cow_root(COW_LINK_STATIC_VARIABLE, code, NULL));
        }
        if (in_use != code->static_variables) {
            cow_scan_named(scan, code->static_variables, cow_root(COW_LINK_LITERAL, code, NULL));
        }
    }
    for (uint32_t i = 0; i < code->num_dynamic_func_defs; i++) {
        scan_function(scan, code->dynamic_func_defs[i]);
    }
}

static void scan_class_constants(cow_scan *scan, const zend_class_entry *ce, const HashTable *table)
{
    zend_string *name;
    const zend_class_constant *constant;
    ZEND_HASH_FOREACH_STR_KEY_PTR((HashTable *)table, name, constant) {
        cow_scan_slot(scan, &constant->value, cow_root(COW_LINK_CONSTANT, ce, name));
    }
    ZEND_HASH_FOREACH_END();
}

static void scan_class(cow_scan *scan, zend_class_entry *ce)
{
    zend_long size =
        zend_hash_num_elements(&ce->properties_info) + zend_hash_num_elements(&ce->constants_table);
    if (!(ce->ce_flags & ZEND_ACC_LINKED) || !cow_scan_spend(scan, CLASS_COST + 2 * size)) {
        return;
    }
    /* A class in opcache's shared memory keeps what it works out at run time here. */
    const zend_class_mutable_data *evaluated =
        ZEND_MAP_PTR(ce->mutable_data) ? ZEND_MAP_PTR_GET_IMM(ce->mutable_data) : NULL;
    scan_class_constants(scan, ce,
                         evaluated && evaluated->constants_table ? evaluated->constants_table
                                                                 : &ce->constants_table);

    const zval *defaults = evaluated && evaluated->default_properties_table
                               ? evaluated->default_properties_table
                               : ce->default_properties_table;
    const zval *statics = cow_static_properties(ce);
    zend_string *name;
    const zend_property_info *property;
    ZEND_HASH_FOREACH_STR_KEY_PTR(&ce->properties_info, name, property) {
        cow_link as_default = cow_root(COW_LINK_DEFAULT, property->ce, name);
        if (!(property->flags & ZEND_ACC_STATIC)) {
            if ((int32_t)property->offset > 0) {
                cow_scan_slot(scan, &defaults[OBJ_PROP_TO_NUM(property->offset)], as_default);
            }
        } else if (property->ce == ce) {
            if (statics) {
                cow_scan_slot(scan, &statics[property->offset],
                              cow_root(COW_LINK_STATIC_PROPERTY, ce, name));
            }
            cow_scan_slot(scan, &ce->default_static_members_table[property->offset], as_default);
        }
    }
    ZEND_HASH_FOREACH_END();
}

/* The program's own entries come after PHP's in the tables of classes, functions and constants. */
static void each_class(cow_scan *scan, void (*visit)(cow_scan *, zend_class_entry *))
{
    zval *entry;
    ZEND_HASH_REVERSE_FOREACH_VAL(EG(class_table), entry) {
        if (Z_TYPE_P(entry) == IS_ALIAS_PTR) {
            continue;
        }
        if (Z_CE_P(entry)->type != ZEND_USER_CLASS || !cow_scan_spend(scan, 1)) {
            break;
        }
        visit(scan, Z_CE_P(entry));
    }
    ZEND_HASH_FOREACH_END();
}

static void scan_methods(cow_scan *scan, zend_class_entry *ce)
{
    const zend_function *method;
    ZEND_HASH_FOREACH_PTR(&ce->function_table, method) {
        if (!cow_scan_spend(scan, 0)) {
            break;
        }
        if (method->type == ZEND_USER_FUNCTION &&
            (method->common.scope == ce || method->op_array.static_variables)) {
            scan_function(scan, &method->op_array);
        }
    }
    ZEND_HASH_FOREACH_END();
}

/* The stages of a search. */

static void running_frames(cow_scan *scan, zend_execute_data *top)
{
    cow_scan_frames(scan, top, NULL, COW_NO_PARENT);
    cow_scan_globals(scan);
}

static void scan_running_code(cow_scan *scan, zend_execute_data *frame, zend_long frames)
{
    for (; (frame = cow_frame_nearest_php(frame)) && frames-- > 0 && cow_scan_spend(scan, 1);
         frame = frame->prev_execute_data) {
        if (cow_frame_is_closing(frame)) {
            continue;
        }
        cow_link running = cow_root(COW_LINK_RUNNING, frame, NULL);
        scan_function(scan, &frame->func->op_array);
        if (ZEND_CALL_INFO(frame) & ZEND_CALL_CLOSURE) {
            cow_scan_object(scan, ZEND_CLOSURE_OBJECT(frame->func), running);
        }
        zend_generator *generator = cow_frame_generator(frame);
        if (generator) {
            cow_scan_object(scan, &generator->std, running);
        }
        zend_class_entry *ce =
            Z_TYPE(frame->This) == IS_OBJECT ? Z_OBJCE(frame->This) : frame->func->common.scope;
        if (ce && ce->type == ZEND_USER_CLASS && cow_scan_first_visit(scan, ce)) {
            scan_class(scan, ce);
        }
    }
}

static void nearby_code(cow_scan *scan, zend_execute_data *top)
{
    scan_running_code(scan, top, NEAR_FRAMES);
}

static void next_level(cow_scan *scan, zend_execute_data *top)
{
    (void)top;
    cow_scan_level(scan);
}

static void scan_unseen_class(cow_scan *scan, zend_class_entry *ce)
{
    if (!zend_hash_index_exists(&scan->seen, (uintptr_t)ce >> 3)) {
        scan_class(scan, ce);
    }
}

/* A class gets its table of static properties when the program first uses one. */
static void scan_class_with_statics(cow_scan *scan, zend_class_entry *ce)
{
    if (ce->default_static_members_count > 0 && (ce->ce_flags & ZEND_ACC_LINKED) &&
        cow_static_properties(ce) && cow_scan_first_visit(scan, ce)) {
        scan_class(scan, ce);
    }
}

static void static_properties(cow_scan *scan, zend_execute_data *top)
{
    (void)top;
    each_class(scan, scan_class_with_statics);
}

static void classes_and_constants(cow_scan *scan, zend_execute_data *top)
{
    (void)top;
    zend_constant *constant;
    ZEND_HASH_REVERSE_FOREACH_PTR(EG(zend_constants), constant) {
        if ((ZEND_CONSTANT_FLAGS(constant) & CONST_PERSISTENT) || !cow_scan_spend(scan, 2)) {
            break;
        }
        cow_scan_slot(scan, &constant->value, cow_root(COW_LINK_CONSTANT, NULL, constant->name));
    }
    ZEND_HASH_FOREACH_END();
    each_class(scan, scan_unseen_class);
}

static void all_reachable(cow_scan *scan, zend_execute_data *top)
{
    (void)top;
    cow_scan_drain(scan);
}

static void scan_declared_code(cow_scan *scan)
{
    const zend_function *function;
    ZEND_HASH_REVERSE_FOREACH_PTR(EG(function_table), function) {
        if (function->type != ZEND_USER_FUNCTION || !cow_scan_spend(scan, 1)) {
            break;
        }
        scan_function(scan, &function->op_array);
    }
    ZEND_HASH_FOREACH_END();
    each_class(scan, scan_methods);
}

static void all_code(cow_scan *scan, zend_execute_data *top)
{
    /* What an earlier stage left in the queue would use up this stage's budget too. */
    scan->entered = scan->count;
    scan_running_code(scan, top, ZEND_LONG_MAX);
    scan_declared_code(scan);
    cow_scan_drain(scan);
}

/* What many objects have in common mostly began as a default or as a literal in a constructor. */
static void sibling_objects(cow_scan *scan, zend_execute_data *top)
{
    (void)top;
    if (cow_scan_siblings(scan) && scan->missing == 1) {
        scan_unseen_class(scan, scan->property->ce);
        scan_declared_code(scan);
    }
}

/* Objects that only C code holds, or that the budget did not reach. Newest first. */
static void remaining_objects(cow_scan *scan, zend_execute_data *top)
{
    (void)top;
    /* Those that were queued and never entered get another chance. */
    if (scan->cut_short) {
        pefree(scan->seen_objects, true);
        scan->seen_objects = NULL;
    }
    for (uint32_t handle = EG(objects_store).top - 1; handle > 0 && cow_scan_spend(scan, 1);
         handle--) {
        zend_object *object = EG(objects_store).object_buckets[handle];
        if (IS_OBJ_VALID(object)) {
            scan->count = scan->entered = 0;
            cow_scan_object(scan, object, cow_root(COW_LINK_OBJECT, NULL, NULL));
            cow_scan_drain(scan);
        }
    }
}

typedef struct {
    void (*search)(cow_scan *scan, zend_execute_data *top);
    zend_long divisor; /* it may spend what is left of the budget, divided by this */
} stage;

// clang-format off
static const stage counted_value[] = {
    {running_frames, 1},
    {next_level, 2},
    {sibling_objects, 1},
    {nearby_code, 2},
    {next_level, 3},
    {sibling_objects, 1},
    {all_reachable, 4},
    {static_properties, 3},
    {classes_and_constants, 3},
    {all_reachable, 2},
    {sibling_objects, 1},
    {all_code, 2},
    {remaining_objects, 1},
    {NULL, 0},
};
// clang-format on

/* Whoever holds an immutable value, a write copies it. Only its origin is of interest. */
static const stage immutable_value[] = {{nearby_code, 1}, {classes_and_constants, 1}, {NULL, 0}};

static const stage variables_only[] = {{running_frames, 1}, {NULL, 0}};

static const stage *choose_stages(cow_scan *scan, const zend_execute_data *top)
{
    if (cow_is_immutable(scan->target)) {
        return immutable_value;
    }
    scan->held_back = cow_frames_interrupt_a_builtin(top);
    return scan->held_back ? variables_only : counted_value;
}

zend_long cow_roots_search(cow_scan *scan, zend_execute_data *top, zend_long budget)
{
    zend_long spent = 0;
    for (const stage *next = choose_stages(scan, top); next->search && scan->missing > 0; next++) {
        zend_long allowed = (budget - spent) / next->divisor;
        scan->budget = allowed;
        next->search(scan, top);
        spent += allowed - MAX(scan->budget, 0);
    }
    return spent;
}
