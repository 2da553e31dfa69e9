#include "src/diagnose/expression.h"

#include "src/diagnose/spelling.h"

#define MAX_NESTING 12

typedef enum {
    NOTHING,
    VARIABLE,
    ELEMENT,
    PROPERTY,
    STATIC_PROPERTY,
    NAMED
} shape;

static shape shape_of(uint8_t opcode)
{
    switch (opcode) {
        case ZEND_ASSIGN:
        case ZEND_ASSIGN_OP:
        case ZEND_PRE_INC:
        case ZEND_POST_INC:
        case ZEND_COPY_TMP:
        case ZEND_MAKE_REF:
        case ZEND_SEPARATE:
            return VARIABLE;
        case ZEND_FETCH_DIM_R:
        case ZEND_FETCH_DIM_W:
        case ZEND_FETCH_DIM_RW:
        case ZEND_FETCH_DIM_IS:
        case ZEND_FETCH_DIM_UNSET:
        case ZEND_FETCH_DIM_FUNC_ARG:
        case ZEND_FETCH_LIST_R:
        case ZEND_FETCH_LIST_W:
        case ZEND_ASSIGN_DIM:
        case ZEND_ASSIGN_DIM_OP:
            return ELEMENT;
        case ZEND_FETCH_OBJ_R:
        case ZEND_FETCH_OBJ_W:
        case ZEND_FETCH_OBJ_RW:
        case ZEND_FETCH_OBJ_IS:
        case ZEND_FETCH_OBJ_UNSET:
        case ZEND_FETCH_OBJ_FUNC_ARG:
        case ZEND_ASSIGN_OBJ:
        case ZEND_ASSIGN_OBJ_OP:
        case ZEND_PRE_INC_OBJ:
        case ZEND_POST_INC_OBJ:
            return PROPERTY;
        case ZEND_FETCH_STATIC_PROP_R:
        case ZEND_FETCH_STATIC_PROP_W:
        case ZEND_FETCH_STATIC_PROP_RW:
        case ZEND_FETCH_STATIC_PROP_IS:
        case ZEND_FETCH_STATIC_PROP_UNSET:
        case ZEND_FETCH_STATIC_PROP_FUNC_ARG:
        case ZEND_ASSIGN_STATIC_PROP:
        case ZEND_ASSIGN_STATIC_PROP_OP:
        case ZEND_PRE_INC_STATIC_PROP:
        case ZEND_POST_INC_STATIC_PROP:
            return STATIC_PROPERTY;
        case ZEND_FETCH_R:
        case ZEND_FETCH_W:
        case ZEND_FETCH_RW:
        case ZEND_FETCH_IS:
        case ZEND_FETCH_UNSET:
        case ZEND_FETCH_FUNC_ARG:
            return NAMED;
        default:
            return NOTHING;
    }
}

static bool add_operand(cow_phrase *out, const zend_op_array *code, cow_operand operand, int depth);

static const zval *literal_of(cow_operand operand)
{
    return operand.type == IS_CONST ? RT_CONSTANT(operand.opline, operand.node) : NULL;
}

static const char *string_of(cow_operand operand)
{
    const zval *literal = literal_of(operand);
    return literal && Z_TYPE_P(literal) == IS_STRING ? Z_STRVAL_P(literal) : NULL;
}

void cow_spell_key(cow_phrase *out, const zval *key)
{
    if (Z_TYPE_P(key) == IS_STRING) {
        cow_phrase_add3(out, "['", Z_STRVAL_P(key), "']");
    } else if (Z_TYPE_P(key) == IS_LONG) {
        cow_phrase_add(out, "[");
        cow_phrase_add_number(out, Z_LVAL_P(key));
        cow_phrase_add(out, "]");
    } else {
        cow_phrase_add(out, "[...]");
    }
}

/* A key or a name that is worked out at run time: the variable that holds it, or dots. */
static void add_computed(cow_phrase *out, const zend_op_array *code, cow_operand operand, int depth)
{
    size_t before = out->length;
    if (operand.type != IS_UNUSED && !add_operand(out, code, operand, depth)) {
        out->length = before;
        cow_phrase_add(out, "...");
    }
}

static void add_key(cow_phrase *out, const zend_op_array *code, cow_operand key, int depth)
{
    if (key.type == IS_CONST) {
        cow_spell_key(out, literal_of(key));
        return;
    }
    cow_phrase_add(out, "[");
    add_computed(out, code, key, depth);
    cow_phrase_add(out, "]");
}

static void add_name(cow_phrase *out, const zend_op_array *code, cow_operand name, int depth)
{
    if (string_of(name)) {
        cow_phrase_add(out, string_of(name));
        return;
    }
    cow_phrase_add(out, name.type == IS_CV ? "" : "{");
    add_computed(out, code, name, depth);
    cow_phrase_add(out, name.type == IS_CV ? "" : "}");
}

static const char *class_of(cow_operand operand)
{
    if (operand.type != IS_UNUSED) {
        return string_of(operand) ? cow_unqualified(string_of(operand)) : "{...}";
    }
    switch (operand.node.num & ZEND_FETCH_CLASS_MASK) {
        case ZEND_FETCH_CLASS_SELF:
            return "self";
        case ZEND_FETCH_CLASS_PARENT:
            return "parent";
        default:
            return "static";
    }
}

static bool add_constant(cow_phrase *out, const zend_op *opline)
{
    switch (opline->opcode) {
        case ZEND_FETCH_THIS:
            cow_phrase_add(out, "$this");
            return true;
        case ZEND_FETCH_GLOBALS:
            cow_phrase_add(out, "$GLOBALS");
            return true;
        case ZEND_FETCH_CONSTANT:
            cow_phrase_add(out, string_of(cow_op2(opline)));
            return true;
        case ZEND_FETCH_CLASS_CONSTANT:
            cow_phrase_add3(out, class_of(cow_op1(opline)), "::",
                            string_of(cow_op2(opline)) ? string_of(cow_op2(opline)) : "{...}");
            return true;
        default:
            return false;
    }
}

static bool add_place(cow_phrase *out, const zend_op_array *code, const zend_op *opline, int depth)
{
    switch (shape_of(opline->opcode)) {
        case VARIABLE:
            return add_operand(out, code, cow_op1(opline), depth);
        case ELEMENT:
            if (!add_operand(out, code, cow_op1(opline), depth)) {
                return false;
            }
            add_key(out, code, cow_op2(opline), depth);
            return true;
        case PROPERTY:
            if (opline->op1_type == IS_UNUSED) {
                cow_phrase_add(out, "$this");
            } else if (!add_operand(out, code, cow_op1(opline), depth)) {
                cow_phrase_add(out, "(...)");
            }
            cow_phrase_add(out, "->");
            add_name(out, code, cow_op2(opline), depth);
            return true;
        case STATIC_PROPERTY:
            cow_phrase_add3(out, class_of(cow_op2(opline)), "::", "$");
            add_name(out, code, cow_op1(opline), depth);
            return true;
        case NAMED: {
            const char *name = string_of(cow_op1(opline));
            if ((opline->extended_value & ZEND_FETCH_GLOBAL) && !(name && name[0] == '_')) {
                cow_phrase_add(out, "$GLOBALS");
                add_key(out, code, cow_op1(opline), depth);
            } else {
                cow_phrase_add(out, "$");
                add_name(out, code, cow_op1(opline), depth);
            }
            return true;
        }
        default:
            return add_constant(out, opline);
    }
}

static bool add_operand(cow_phrase *out, const zend_op_array *code, cow_operand operand, int depth)
{
    if (operand.type == IS_CV) {
        cow_phrase_add3(out, "$", ZSTR_VAL(code->vars[EX_VAR_TO_NUM(operand.node.var)]), "");
        return true;
    }
    const zend_op *producer = cow_opline_producer(code, operand);
    return producer && depth < MAX_NESTING && add_place(out, code, producer, depth + 1);
}

void cow_spell_operand(cow_phrase *out, const zend_op_array *code, cow_operand operand)
{
    cow_phrase_clear(out);
    if (!add_operand(out, code, operand, 0)) {
        cow_phrase_clear(out);
    }
}

void cow_spell_target(cow_phrase *out, const zend_op_array *code, const zend_op *opline)
{
    cow_phrase_clear(out);
    if (!add_place(out, code, opline, 0)) {
        cow_phrase_clear(out);
    }
}

void cow_spell_destination(cow_phrase *out, const zend_op_array *code, const zend_op *opline)
{
    const zend_op *consumer = cow_opline_consumer(code, opline);
    while (consumer && (consumer->opcode == ZEND_CONCAT || consumer->opcode == ZEND_FAST_CONCAT)) {
        opline = consumer;
        consumer = cow_opline_consumer(code, opline);
    }
    if (consumer && consumer->opcode == ZEND_OP_DATA) {
        consumer--;
    }
    cow_phrase_clear(out);
    if (opline->result_type == IS_CV) {
        cow_spell_operand(out, code, cow_result(opline));
    } else if (consumer) {
        cow_operand assigned = cow_opline_assigned(consumer);
        if ((assigned.type & (IS_TMP_VAR | IS_VAR)) && assigned.node.var == opline->result.var) {
            cow_spell_target(out, code, consumer);
        }
    }
}

const char *cow_callee_name(const zend_op_array *code, const zend_op *opline)
{
    const zend_op *start = cow_call_previous(code, opline, true);
    const char *name = start ? string_of(cow_op2(start)) : NULL;
    return name ? cow_unqualified(name) : NULL;
}

cow_operand cow_root_variable(const zend_op_array *code, cow_operand operand)
{
    while (operand.type != IS_CV) {
        const zend_op *producer = cow_opline_producer(code, operand);
        if (!producer || shape_of(producer->opcode) != ELEMENT) {
            return (cow_operand){0};
        }
        operand = cow_op1(producer);
    }
    return operand;
}
