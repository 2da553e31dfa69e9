#include "src/heap/roots.h"

#include "src/engine/containers.h"
#include "src/engine/frames.h"
#include "src/engine/oplines.h"
#include "src/engine/teardown.h"

#define CLASS_COST 4

/* Closures that are written deeper inside one another than this are left out. */
#define MAX_NESTING 32

static void root(cow_edges *edges, const zval *slot, cow_link_kind kind, const void *owner,
                 const zend_string *name)
{
    if (Z_TYPE_P(slot) >= IS_STRING) {
        cow_link link = cow_root(kind, owner, name);
        cow_edges_slot(edges, slot, &link);
    }
}

static void operand(cow_edges *edges, const zend_execute_data *frame, uint8_t type, znode_op node,
                    cow_link_kind kind)
{
    if (type & (IS_TMP_VAR | IS_VAR)) {
        cow_link link = cow_root(kind, frame, NULL);
        link.doubtful = true;
        cow_edges_slot(edges, ZEND_CALL_VAR(frame, node.var), &link);
    }
}

void cow_roots_of_operands(cow_edges *edges, const zend_execute_data *frame, const zend_op *opline)
{
    const zend_op_array *code = &frame->func->op_array;
    operand(edges, frame, opline->op2_type, opline->op2, COW_LINK_TEMPORARY);
    if (opline + 1 < code->opcodes + code->last && opline[1].opcode == ZEND_OP_DATA) {
        operand(edges, frame, opline[1].op1_type, opline[1].op1, COW_LINK_ASSIGNED);
    }
}

static void literals(cow_edges *edges, const zend_op_array *code)
{
    if (!cow_edges_spend(edges, 2 + code->last_literal / 2)) {
        return;
    }
    cow_link link = cow_root(COW_LINK_LITERAL, code, NULL);
    for (int i = 0; i < code->last_literal; i++) {
        const zval *literal = &code->literals[i];
        if (Z_TYPE_P(literal) >= IS_STRING &&
            (Z_COUNTED_P(literal) == edges->sought || cow_edges_want(edges, literal))) {
            link.index = (zend_ulong)i;
            cow_edges_slot(edges, literal, &link);
        }
    }
}

static void static_variables(cow_edges *edges, const zend_op_array *code)
{
    const zend_array *in_use = cow_static_variables(code);
    /* A closure's own table is listed with the closure. */
    if ((code->fn_flags & (ZEND_ACC_CLOSURE | ZEND_ACC_FAKE_CLOSURE)) != ZEND_ACC_CLOSURE) {
        cow_edges_named(edges, in_use, cow_root(COW_LINK_STATIC_VARIABLE, code, NULL));
    }
    if (in_use != code->static_variables) {
        cow_edges_named(edges, code->static_variables, cow_root(COW_LINK_LITERAL, code, NULL));
    }
}

static void one_function(cow_edges *edges, const zend_op_array *code)
{
    if (edges->code) {
        edges->code(edges, code);
    }
    literals(edges, code);
    if (code->static_variables) {
        static_variables(edges, code);
    }
}

void cow_roots_of_function(cow_edges *edges, const zend_op_array *code)
{
    /* A fatal error can leave a function half compiled. */
    if (!(code->fn_flags & ZEND_ACC_DONE_PASS_TWO)) {
        return;
    }
    struct {
        const zend_op_array *code;
        uint32_t next;
    } open[MAX_NESTING];
    open[0].code = code;
    open[0].next = 0;
    one_function(edges, code);
    for (int depth = 0; depth >= 0;) {
        code = open[depth].code;
        if (open[depth].next == code->num_dynamic_func_defs || depth == MAX_NESTING - 1) {
            depth--;
            continue;
        }
        code = code->dynamic_func_defs[open[depth].next++];
        one_function(edges, code);
        open[++depth].code = code;
        open[depth].next = 0;
    }
}

static void class_constants(cow_edges *edges, const zend_class_entry *ce, const HashTable *table)
{
    zend_string *name;
    const zend_class_constant *constant;
    ZEND_HASH_FOREACH_STR_KEY_PTR((HashTable *)table, name, constant) {
        root(edges, &constant->value, COW_LINK_CONSTANT, ce, name);
    }
    ZEND_HASH_FOREACH_END();
}

static void static_property(cow_edges *edges, const zend_class_entry *ce, uint32_t index,
                            const zend_string *name)
{
    const zval *statics = cow_static_properties(ce);
    if (statics) {
        root(edges, &statics[index], COW_LINK_STATIC_PROPERTY, ce, name);
    }
    root(edges, &ce->default_static_members_table[index], COW_LINK_DEFAULT, ce, name);
}

void cow_roots_of_class(cow_edges *edges, const zend_class_entry *ce)
{
    zend_long size =
        zend_hash_num_elements(&ce->properties_info) + zend_hash_num_elements(&ce->constants_table);
    if (!cow_edges_spend(edges, CLASS_COST + 2 * size)) {
        return;
    }
    if (edges->class_entry) {
        edges->class_entry(edges, ce);
    }
    /* A class in opcache's shared memory keeps what it works out at run time here. */
    const zend_class_mutable_data *evaluated =
        ZEND_MAP_PTR(ce->mutable_data) ? ZEND_MAP_PTR_GET_IMM(ce->mutable_data) : NULL;
    class_constants(edges, ce,
                    evaluated && evaluated->constants_table ? evaluated->constants_table
                                                            : &ce->constants_table);

    const zval *defaults = evaluated && evaluated->default_properties_table
                               ? evaluated->default_properties_table
                               : ce->default_properties_table;
    zend_string *name;
    const zend_property_info *property;
    ZEND_HASH_FOREACH_STR_KEY_PTR((HashTable *)&ce->properties_info, name, property) {
        if (!(property->flags & ZEND_ACC_STATIC)) {
            if ((int32_t)property->offset > 0) {
                root(edges, &defaults[OBJ_PROP_TO_NUM(property->offset)], COW_LINK_DEFAULT,
                     property->ce, name);
            }
        } else if (property->ce == ce) {
            static_property(edges, ce, property->offset, name);
        }
    }
    ZEND_HASH_FOREACH_END();
}

/* The program's own entries come after PHP's in the tables of classes, functions and constants. */
void cow_roots_each_class(cow_edges *edges, void (*visit)(cow_edges *, const zend_class_entry *))
{
    zval *entry;
    ZEND_HASH_REVERSE_FOREACH_VAL(EG(class_table), entry) {
        if (Z_TYPE_P(entry) == IS_ALIAS_PTR) {
            continue;
        }
        const zend_class_entry *ce = Z_CE_P(entry);
        if (ce->type != ZEND_USER_CLASS || !cow_edges_spend(edges, 1)) {
            break;
        }
        if (ce->ce_flags & ZEND_ACC_LINKED) {
            visit(edges, ce);
        }
    }
    ZEND_HASH_FOREACH_END();
}

static void method(cow_edges *edges, const zend_class_entry *ce, const zend_function *function)
{
    if (function && function->type == ZEND_USER_FUNCTION &&
        (function->common.scope == ce || function->op_array.static_variables) &&
        cow_edges_spend(edges, 0)) {
        cow_roots_of_function(edges, &function->op_array);
    }
}

static void methods(cow_edges *edges, const zend_class_entry *ce)
{
    if (edges->heap_only && (ce->ce_flags & ZEND_ACC_IMMUTABLE) &&
        !(ce->ce_flags & ZEND_HAS_STATIC_IN_METHODS)) {
        return;
    }
    const zend_function *function;
    ZEND_HASH_FOREACH_PTR((HashTable *)&ce->function_table, function) {
        method(edges, ce, function);
    }
    ZEND_HASH_FOREACH_END();
    if (!cow_class_has_hooks(ce)) {
        return;
    }
    const zend_property_info *property;
    ZEND_HASH_FOREACH_PTR((HashTable *)&ce->properties_info, property) {
        for (int i = 0; i < COW_HOOKS_OF_PROPERTY; i++) {
            method(edges, ce, cow_hook_of_property(property, i));
        }
    }
    ZEND_HASH_FOREACH_END();
}

void cow_roots_of_declared_code(cow_edges *edges)
{
    const zend_function *function;
    ZEND_HASH_REVERSE_FOREACH_PTR(EG(function_table), function) {
        if (function->type != ZEND_USER_FUNCTION || !cow_edges_spend(edges, 1)) {
            break;
        }
        cow_roots_of_function(edges, &function->op_array);
    }
    ZEND_HASH_FOREACH_END();
    cow_roots_each_class(edges, methods);
}

void cow_roots_of_constants(cow_edges *edges)
{
    const zend_constant *constant;
    ZEND_HASH_REVERSE_FOREACH_PTR(EG(zend_constants), constant) {
        if ((ZEND_CONSTANT_FLAGS(constant) & CONST_PERSISTENT) || !cow_edges_spend(edges, 2)) {
            break;
        }
        root(edges, &constant->value, COW_LINK_CONSTANT, NULL, constant->name);
    }
    ZEND_HASH_FOREACH_END();
}

void cow_roots_of_running_code(cow_edges *edges, const zend_execute_data *frame)
{
    for (; frame && cow_edges_spend(edges, 1); frame = frame->prev_execute_data) {
        if (cow_frame_is_php(frame) && !cow_frame_is_closing(frame)) {
            cow_stack_runner(edges, frame);
            if (!frame->func->common.function_name) {
                cow_roots_of_function(edges, &frame->func->op_array);
            }
        }
    }
}

/* Between two oplines, as at an interrupt, the next one's operands hold what was just made. A
 * built-in makes its result in its caller's slot, as array_map() does between its callbacks. */
static void values_in_flight(cow_edges *edges, const zend_execute_data *top)
{
    if (top && cow_frame_is_php(top) && cow_frame_has_opline(top)) {
        operand(edges, top, top->opline->op1_type, top->opline->op1, COW_LINK_TEMPORARY);
        cow_roots_of_operands(edges, top, top->opline);
    }
    for (; top && top->prev_execute_data; top = top->prev_execute_data) {
        const zend_execute_data *caller = top->prev_execute_data;
        if (cow_frame_is_builtin(top) && cow_frame_is_php(caller) && cow_frame_has_opline(caller) &&
            cow_opline_ends_call(caller->opline)) {
            operand(edges, caller, caller->opline->result_type, caller->opline->result,
                    COW_LINK_TEMPORARY);
        }
    }
}

void cow_roots_all(cow_edges *edges, const zend_execute_data *top)
{
    cow_stack_running(edges, top);
    cow_roots_each_class(edges, cow_roots_of_class);
    cow_roots_of_constants(edges);
    cow_roots_of_declared_code(edges);
    cow_roots_of_running_code(edges, top);
    cow_roots_of_engine(edges);
    values_in_flight(edges, top);
}
