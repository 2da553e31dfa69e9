#include "src/engine/operands.h"

#include "src/engine/properties.h"
#include "src/engine/sizes.h"

static const cow_target no_target = {0};

static cow_target target_at(zval *slot, bool typed, bool container_is_shared)
{
    if (!slot) {
        return no_target;
    }
    if (!Z_ISREF_P(slot)) {
        return (cow_target){.value = slot, .typed = typed, .about_to_share = container_is_shared};
    }
    /* A copy of the container shares the reference itself, unless nothing else is bound to it. */
    return (cow_target){.value = Z_REFVAL_P(slot),
                        .reference = true,
                        .typed = ZEND_REF_HAS_TYPE_SOURCES(Z_REF_P(slot)),
                        .about_to_share = container_is_shared && Z_REFCOUNT_P(slot) == 1};
}

zval *cow_array_element(const zend_array *array, const zval *key)
{
    switch (Z_TYPE_P(key)) {
        case IS_STRING:
            return zend_symtable_find(array, Z_STR_P(key));
        case IS_LONG:
            return zend_hash_index_find(array, Z_LVAL_P(key));
        case IS_DOUBLE:
            /* Converting a float that does not fit warns from 8.5 on. */
            return ZEND_DOUBLE_FITS_LONG(Z_DVAL_P(key)) && !zend_isnan(Z_DVAL_P(key))
                       ? zend_hash_index_find(array, (zend_long)Z_DVAL_P(key))
                       : NULL;
        case IS_FALSE:
        case IS_TRUE:
            return zend_hash_index_find(array, Z_TYPE_P(key) == IS_TRUE);
        case IS_UNDEF:
        case IS_NULL:
            return zend_hash_find(array, ZSTR_EMPTY_ALLOC());
        case IS_RESOURCE:
            return zend_hash_index_find(array, Z_RES_HANDLE_P(key));
        default:
            return NULL;
    }
}

static cow_target element_target(const zend_execute_data *frame, const zend_op *opline)
{
    const zval *container = cow_operand_value(frame, cow_op1(opline));
    if (Z_TYPE_P(container) != IS_ARRAY || opline->op2_type == IS_UNUSED) {
        return no_target;
    }
    zval *slot = cow_array_element(Z_ARR_P(container), cow_operand_value(frame, cow_op2(opline)));
    return target_at(slot, false, cow_is_shared(container));
}

zval *cow_object_property(zend_object *object, const char *name, size_t length,
                          const zend_class_entry *scope, const zend_property_info **declared)
{
    const zend_property_info *property = NULL;
    object = cow_object_behind(object);
    if (scope && scope != object->ce && instanceof_function(object->ce, scope)) {
        property = zend_hash_str_find_ptr(&scope->properties_info, name, length);
    }
    if (!property || !(property->flags & ZEND_ACC_PRIVATE) || property->ce != scope) {
        property = zend_hash_str_find_ptr(&object->ce->properties_info, name, length);
    }
    *declared = property && !(property->flags & ZEND_ACC_STATIC) ? property : NULL;
    if (!*declared) {
        return object->properties ? zend_hash_str_find_ind(object->properties, name, length) : NULL;
    }
    /* A virtual property has no slot. */
    if ((int32_t)property->offset < 0) {
        return NULL;
    }
    zval *slot = OBJ_PROP(object, property->offset);
    return Z_ISUNDEF_P(slot) ? NULL : slot;
}

static cow_target property_target(const zend_execute_data *frame, const zend_op *opline)
{
    const zval *owner =
        opline->op1_type == IS_UNUSED ? &frame->This : cow_operand_value(frame, cow_op1(opline));
    const zval *name = cow_operand_value(frame, cow_op2(opline));
    if (Z_TYPE_P(owner) != IS_OBJECT || Z_TYPE_P(name) != IS_STRING ||
        Z_OBJ_HT_P(owner)->get_property_ptr_ptr != zend_std_get_property_ptr_ptr) {
        return no_target;
    }
    zend_object *object = cow_object_behind(Z_OBJ_P(owner));
    const zend_property_info *declared;
    zval *slot = cow_object_property(object, Z_STRVAL_P(name), Z_STRLEN_P(name),
                                     frame->func->common.scope, &declared);
    if (!slot) {
        return no_target;
    }
    if (!declared) {
        return target_at(slot, false, GC_REFCOUNT(object->properties) > 1);
    }
    cow_access access = cow_property_access(declared, object, frame);
    cow_target target = target_at(slot, ZEND_TYPE_IS_SET(declared->type), false);
    target.through_setter = access == COW_ACCESS_READ_THEN_WRITE;
    return access == COW_ACCESS_ELSEWHERE ? no_target : target;
}

/* The class of a static property, if it is loaded. */
static zend_class_entry *class_operand(const zend_execute_data *frame, const zend_op *opline)
{
    zend_class_entry *scope = frame->func->common.scope;
    if (opline->op2_type == IS_CONST) {
        /* The compiler puts the name in lower case in the next literal. */
        return zend_hash_find_ptr(EG(class_table), Z_STR_P(RT_CONSTANT(opline, opline->op2) + 1));
    }
    if (opline->op2_type != IS_UNUSED) {
        return Z_CE_P(ZEND_CALL_VAR(frame, opline->op2.var));
    }
    switch (opline->op2.num & ZEND_FETCH_CLASS_MASK) {
        case ZEND_FETCH_CLASS_SELF:
            return scope;
        case ZEND_FETCH_CLASS_PARENT:
            return scope ? scope->parent : NULL;
        default:
            return Z_TYPE(frame->This) == IS_OBJECT ? Z_OBJCE(frame->This) : Z_CE(frame->This);
    }
}

static cow_target static_property_target(const zend_execute_data *frame, const zend_op *opline)
{
    const zend_class_entry *ce = class_operand(frame, opline);
    const zval *name = cow_operand_value(frame, cow_op1(opline));
    if (!ce || !(ce->ce_flags & ZEND_ACC_LINKED) || Z_TYPE_P(name) != IS_STRING) {
        return no_target;
    }
    const zend_property_info *property = zend_hash_find_ptr(&ce->properties_info, Z_STR_P(name));
    if (!property || !(property->flags & ZEND_ACC_STATIC) ||
        cow_property_access(property, NULL, frame) != COW_ACCESS_IN_PLACE) {
        return no_target;
    }
    /* On first use the engine fills the table from the defaults, which keep their hold. */
    zval *table = cow_static_properties(property->ce);
    zval *slot = (table ? table : property->ce->default_static_members_table) + property->offset;
    ZVAL_DEINDIRECT(slot);
    return target_at(slot, ZEND_TYPE_IS_SET(property->type), table == NULL);
}

cow_target cow_write_target(const zend_execute_data *frame, const zend_op *opline)
{
    switch (opline->opcode) {
        case ZEND_ASSIGN_DIM_OP:
            return element_target(frame, opline);
        case ZEND_ASSIGN_OBJ_OP:
        case ZEND_PRE_INC_OBJ:
        case ZEND_POST_INC_OBJ:
            return property_target(frame, opline);
        case ZEND_ASSIGN_STATIC_PROP_OP:
        case ZEND_PRE_INC_STATIC_PROP:
        case ZEND_POST_INC_STATIC_PROP:
            return static_property_target(frame, opline);
        default:
            return target_at(cow_operand_slot(frame, cow_op1(opline)), false, false);
    }
}

bool cow_concat_extends(const zend_execute_data *frame, const zend_op *opline)
{
    if (!(opline->op1_type & (IS_TMP_VAR | IS_VAR))) {
        return false;
    }
    const zval *left = ZEND_CALL_VAR(frame, opline->op1.var);
    return Z_TYPE_P(left) == IS_STRING && !cow_is_shared(left) &&
           Z_TYPE_P(cow_operand_slot(frame, cow_op2(opline))) == IS_STRING;
}

static const zend_array *loop_array(const zval *iterator)
{
    const zval *subject = Z_ISREF_P(iterator) ? Z_REFVAL_P(iterator) : iterator;
    return Z_TYPE_P(subject) == IS_ARRAY ? Z_ARR_P(subject) : NULL;
}

/* The loop's position in `array`, or NULL if it has none there. From PHP 8.3 on, duplicating an
 * array gives the duplicate a position too, in a ring with the loop's own. */
static const HashTableIterator *loop_position(const zval *iterator, const zend_array *array)
{
    const HashTableIterator *state = &EG(ht_iterators)[Z_FE_ITER_P(iterator)];
#if PHP_VERSION_ID >= 80300
    while (state->ht != array && state->next_copy != Z_FE_ITER_P(iterator)) {
        state = &EG(ht_iterators)[state->next_copy];
    }
#endif
    return state->ht == array ? state : NULL;
}

const zval *cow_loop_next_element(const zval *iterator)
{
    const zend_array *array = loop_array(iterator);
    if (!array) {
        return NULL;
    }
    /* Once the variable holds another array, the loop goes on from that array's own pointer. */
    const HashTableIterator *state = loop_position(iterator, array);
    for (uint32_t at = state ? state->pos : array->nInternalPointer; at < array->nNumUsed; at++) {
        if (!Z_ISUNDEF_P(cow_element_at(array, at))) {
            return cow_element_at(array, at);
        }
    }
    return NULL;
}

bool cow_loop_separates_on_fetch(const zval *iterator)
{
    const zend_array *array = loop_array(iterator);
    return array && !loop_position(iterator, array);
}

uint32_t cow_parameter_position(const zend_function *function, const zend_string *name)
{
    for (uint32_t i = 0; i < function->common.num_args; i++) {
        if (strcmp(cow_parameter_name(function, i), ZSTR_VAL(name)) == 0) {
            return i + 1;
        }
    }
    return (function->common.fn_flags & ZEND_ACC_VARIADIC) ? function->common.num_args + 1 : 0;
}
