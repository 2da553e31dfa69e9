#include "src/source/slot.h"

#include "src/engine/frames.h"
#include "src/engine/operands.h"
#include "src/engine/properties.h"
#include "src/record/code.h"

#define MAX_DEPTH 16

typedef struct {
    zend_execute_data *frame;
    const cow_node *prefix;
    cow_slot start;
    int depth;
} lookup;

static COW_THREAD struct {
    bool (*is_whole)(void *context, const zval *value);
    void *context;
} checker;

void cow_slots_check_with(bool (*is_whole)(void *context, const zval *value), void *context)
{
    checker.is_whole = is_whole;
    checker.context = context;
}

static zval *checked(zval *value)
{
    if (!value || !Z_REFCOUNTED_P(value)) {
        return value;
    }
    return checker.is_whole && checker.is_whole(checker.context, value) ? value : NULL;
}

const zval *cow_slot_checked(const zval *value)
{
    return checked((zval *)value);
}

static cow_slot find(lookup at, const cow_node *place);

static cow_slot holding(cow_slot slot, zval *value)
{
    if (value && Z_TYPE_P(value) == IS_INDIRECT) {
        value = Z_INDIRECT_P(value);
    }
    value = checked(value);
    if (value && Z_ISREF_P(value)) {
        slot.bound += Z_REFCOUNT_P(value) - 1;
        slot.typed |= ZEND_REF_HAS_TYPE_SOURCES(Z_REF_P(value));
        value = checked(Z_REFVAL_P(value));
    }
    slot.value = value && !Z_ISUNDEF_P(value) ? value : NULL;
    return slot;
}

/* Works out a key or a name: a place, a literal, or a sum of integers. */
static bool evaluate(lookup at, const cow_node *node, zval *result)
{
    if (!cow_is_operation(node, '+') && !cow_is_operation(node, '-')) {
        cow_slot slot = find(at, node);
        if (slot.value) {
            ZVAL_COPY_VALUE(result, slot.value);
        }
        return slot.value && slot.guard <= COW_READONLY;
    }
    zval left;
    zval right;
    if (at.depth-- == 0 || !evaluate(at, node->left, &left) || !evaluate(at, node->right, &right) ||
        Z_TYPE(left) != IS_LONG || Z_TYPE(right) != IS_LONG) {
        return false;
    }
    zend_ulong step = (zend_ulong)Z_LVAL(right);
    ZVAL_LONG(result, (zend_long)((zend_ulong)Z_LVAL(left) + (node->symbol == '+' ? step : -step)));
    return true;
}

static zend_string *evaluate_name(lookup at, const cow_node *node)
{
    zval name;
    return evaluate(at, node, &name) && Z_TYPE(name) == IS_STRING ? Z_STR(name) : NULL;
}

static cow_slot find_element(lookup at, const cow_node *place)
{
    cow_slot outer = find(at, place->left);
    cow_slot slot = {.guard = outer.guard, .bound = outer.bound};
    zval key;
    if (outer.value && Z_TYPE_P(outer.value) == IS_OBJECT) {
        return (cow_slot){.container = Z_OBJ_P(outer.value), .guard = COW_MAGIC};
    }
    if (!outer.value || Z_TYPE_P(outer.value) != IS_ARRAY) {
        return slot;
    }
    slot.container = Z_ARR_P(outer.value);
    return evaluate(at, place->right, &key) ? holding(slot, cow_array_element(slot.container, &key))
                                            : slot;
}

static cow_slot declared(const zend_property_info *property)
{
    cow_slot slot = {.property = property, .typed = ZEND_TYPE_IS_SET(property->type)};
    if (cow_property_is_hooked(property)) {
        slot.guard = COW_HOOKED;
    } else if (property->flags & ZEND_ACC_READONLY) {
        slot.guard = COW_READONLY;
    }
    return slot;
}

static bool is_visible(const zend_property_info *property, const zend_class_entry *scope)
{
    return (property->flags & ZEND_ACC_PUBLIC) || property->ce == scope ||
           ((property->flags & ZEND_ACC_PROTECTED) && scope &&
            (instanceof_function(scope, property->ce) || instanceof_function(property->ce, scope)));
}

static cow_slot find_property(lookup at, const cow_node *place)
{
    zval owner;
    zend_string *name = evaluate_name(at, place->right);
    if (!name || !evaluate(at, place->left, &owner) || Z_TYPE(owner) != IS_OBJECT) {
        return (cow_slot){0};
    }
    zend_object *object = cow_object_behind(Z_OBJ(owner));
    const zend_class_entry *scope = at.frame->func->common.scope;
    const zend_property_info *property;
    zval *value = cow_object_property(object, ZSTR_VAL(name), ZSTR_LEN(name), scope, &property);
    cow_slot slot = property ? declared(property) : (cow_slot){0};
    slot.container = object;
    if (object->handlers->get_property_ptr_ptr != zend_std_get_property_ptr_ptr ||
        (property && !is_visible(property, scope)) || (!value && object->ce->__get)) {
        slot.guard = COW_MAGIC;
        return slot;
    }
    return holding(slot, value);
}

zend_class_entry *cow_class_of(const zend_execute_data *frame, const zend_class_entry *scope,
                               const cow_node *class)
{
    zend_class_entry *ce = NULL;
    if (cow_node_text(class)) {
        ce = cow_find_ignoring_case(EG(class_table), cow_node_text(class));
    } else if (!cow_is(class, COW_IS_CLASS) || !scope) {
        return NULL;
    } else if (class->number == ZEND_FETCH_CLASS_PARENT) {
        ce = scope->parent;
    } else if (class->number == ZEND_FETCH_CLASS_SELF) {
        ce = (zend_class_entry *)scope;
    } else if (frame) {
        ce = Z_TYPE(frame->This) == IS_OBJECT ? Z_OBJCE(frame->This) : Z_CE(frame->This);
    }
    return ce && (ce->ce_flags & ZEND_ACC_LINKED) ? ce : NULL;
}

static cow_slot find_static(lookup at, const cow_node *place)
{
    const zend_class_entry *ce = cow_class_of(at.frame, at.frame->func->common.scope, place->left);
    zend_string *name = evaluate_name(at, place->right);
    const zend_property_info *property =
        ce && name ? zend_hash_find_ptr(&ce->properties_info, name) : NULL;
    if (!property || !(property->flags & ZEND_ACC_STATIC) || !cow_static_properties(property->ce)) {
        return (cow_slot){0};
    }
    return holding(declared(property), cow_static_properties(property->ce) + property->offset);
}

static cow_slot find_variable(zend_execute_data *frame, const cow_node *variable)
{
    const zend_array *table = cow_frame_symbol_table(frame);
    return holding((cow_slot){0}, table ? zend_hash_find(table, variable->name)
                                        : ZEND_CALL_VAR_NUM(frame, variable->number));
}

static cow_slot find(lookup at, const cow_node *place)
{
    if (place && place == at.prefix) {
        return at.start;
    }
    zend_string *name;
    switch (place && at.frame && at.depth-- > 0 ? place->form : COW_IS_OTHER) {
        case COW_IS_VARIABLE:
            return find_variable(at.frame, place);
        case COW_IS_NAMED:
            name = place->number ? evaluate_name(at, place->right) : NULL;
            return holding((cow_slot){0}, name ? zend_hash_find(&EG(symbol_table), name) : NULL);
        case COW_IS_STATIC:
            return find_static(at, place);
        case COW_IS_PROPERTY:
            return find_property(at, place);
        case COW_IS_ELEMENT:
            return find_element(at, place);
        case COW_IS_LITERAL:
            return (cow_slot){.value = (zval *)place->literal};
        case COW_IS_THIS:
            return (cow_slot){.value =
                                  Z_TYPE(at.frame->This) == IS_OBJECT ? &at.frame->This : NULL};
        default:
            return (cow_slot){0};
    }
}

cow_slot cow_slot_of(zend_execute_data *frame, const cow_node *place)
{
    return find((lookup){.frame = frame, .depth = MAX_DEPTH}, place);
}

cow_slot cow_slot_from(zend_execute_data *frame, const cow_node *place, const cow_node *prefix,
                       cow_slot start)
{
    return find((lookup){frame, prefix, start, MAX_DEPTH}, place);
}
