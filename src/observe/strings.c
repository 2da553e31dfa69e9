#include "src/observe/strings.h"

#include "src/engine/copying.h"
#include "src/engine/frames.h"
#include "src/engine/operands.h"
#include "src/observe/copies.h"
#include "src/observe/handlers.h"

/* The length that a value will have as a string. Only running code could tell an object's, and a
 * float's depends on settings; they count as one character. */
static size_t printed_length(const zval *value)
{
    char digits[MAX_LENGTH_OF_LONG + 1];
    switch (Z_TYPE_P(value)) {
        case IS_STRING:
            return Z_STRLEN_P(value);
        case IS_LONG:
            return strlen(zend_print_long_to_buf(digits + sizeof digits - 1, Z_LVAL_P(value)));
        default:
            return Z_TYPE_P(value) > IS_FALSE;
    }
}

static void set_source(cow_sighting *sighting, const zval *string, size_t new_length)
{
    sighting->copy.bytes = cow_string_bytes(new_length);
    sighting->copy.elements = Z_STRLEN_P(string);
    sighting->from = Z_COUNTED_P(string);
    sighting->copy.refcount = cow_refcount(Z_COUNTED_P(string));
}

/* Writes to a shared string. */

static bool is_filled_string(const zval *value)
{
    return value && Z_TYPE_P(value) == IS_STRING && Z_STRLEN_P(value) > 0;
}

static bool will_be_shared(const cow_target *target)
{
    return target->about_to_share || target->through_setter || cow_is_shared(target->value);
}

static void add_write(zend_execute_data *frame, const cow_target *target, cow_subject subject,
                      size_t new_length)
{
    cow_sighting sighting = cow_sighting_at(frame, COW_STRING, COW_WRITE, subject);
    set_source(&sighting, target->value, new_length);
    sighting.copy.reference = target->reference;
    sighting.typed = target->typed;
    sighting.magic = target->through_setter;
    sighting.source = Z_COUNTED_P(target->value);
    sighting.writer = target->value;
    sighting.own = 1;
    /* The slot stays behind in the old container, as the other holder. */
    if (target->about_to_share) {
        sighting.copy.refcount += sighting.copy.refcount > 0;
        sighting.writer = cow_opline_changes_element(frame->opline)
                              ? cow_operand_value(frame, cow_op1(frame->opline))
                              : NULL;
        sighting.own = 0;
    }
    cow_copies_add(&sighting);
}

static void append(zend_execute_data *frame)
{
    cow_target target = cow_write_target(frame, frame->opline);
    if (!is_filled_string(target.value) || !will_be_shared(&target)) {
        return;
    }
    size_t added = printed_length(cow_operand_value(frame, cow_compound_value(frame->opline)));
    /* Unlike other operators, `.=` works in place on a typed target too. */
    target.typed = false;
    if (added > 0) {
        add_write(frame, &target, COW_SUBJECT_TARGET, Z_STRLEN_P(target.value) + added);
    }
}

void cow_strings_after_getter(zend_execute_data *caller, const zval *value)
{
    if (!caller || !cow_frame_is_php(caller) || !cow_frame_has_opline(caller) || !value) {
        return;
    }
    const zend_op *opline = caller->opline;
    if (!cow_opline_may_append_through_getter(opline)) {
        return;
    }
    size_t added = printed_length(cow_operand_value(caller, cow_compound_value(opline)));
    bool by_reference = Z_ISREF_P(value);
    value = by_reference ? Z_REFVAL_P(value) : value;
    if (is_filled_string(value) && added > 0) {
        cow_sighting sighting = cow_sighting_at(caller, COW_STRING, COW_WRITE, COW_SUBJECT_TARGET);
        set_source(&sighting, value, Z_STRLEN_P(value) + added);
        sighting.source = Z_COUNTED_P(value);
        sighting.own = !by_reference;
        sighting.magic = true;
        cow_copies_add_untimed(&sighting);
    }
}

static void write_offset(zend_execute_data *frame)
{
    cow_target target = cow_write_target(frame, frame->opline);
    target.typed = false;
    if (is_filled_string(target.value)) {
        add_write(frame, &target, COW_SUBJECT_OP1, Z_STRLEN_P(target.value));
    }
}

/* `++` on a string that is no number changes its last character. The old value is kept, and so
 * shared, if it is the result or if a type has to be checked. */
static void increment(zend_execute_data *frame)
{
    cow_target target = cow_write_target(frame, frame->opline);
    bool post = cow_opline_gives_old_value(frame->opline);
    if (is_filled_string(target.value) && (post || target.typed || will_be_shared(&target)) &&
        !is_numeric_string(Z_STRVAL_P(target.value), Z_STRLEN_P(target.value), NULL, NULL, false)) {
        add_write(frame, &target, COW_SUBJECT_TARGET, Z_STRLEN_P(target.value));
    }
}

/* Concatenation. */

static void add_operator(zend_execute_data *frame, const zval *largest, uint32_t input,
                         size_t length)
{
    cow_sighting sighting = cow_sighting_at(frame, COW_STRING, COW_OPERATOR, COW_SUBJECT_INPUT);
    set_source(&sighting, largest, length);
    sighting.input = (uint8_t)MIN(input, UINT8_MAX);
    sighting.mixed = true;
    cow_copies_add(&sighting);
}

static zend_always_inline bool is_large(const zval *value)
{
    return Z_TYPE_P(value) == IS_STRING && Z_STRLEN_P(value) >= COW_LARGE;
}

static void concatenate(zend_execute_data *frame)
{
    const zend_op *opline = frame->opline;
    const zval *left = cow_operand_value(frame, cow_op1(opline));
    const zval *right = cow_operand_value(frame, cow_op2(opline));
    size_t left_length = printed_length(left);
    size_t right_length = printed_length(right);
    if (left_length == 0 || right_length == 0) {
        return;
    }
    bool extends = cow_concat_extends(frame, opline);
    if (is_large(left) && !extends && left_length >= right_length) {
        add_operator(frame, left, 0, left_length + right_length);
    } else if (is_large(right)) {
        add_operator(frame, right, 1, right_length + (extends ? 0 : left_length));
    }
}

/* The parts before the last are strings by now, in a row of pointers. */
static void interpolate(zend_execute_data *frame)
{
    const zend_op *opline = frame->opline;
    zend_string **parts = (zend_string **)ZEND_CALL_VAR(frame, opline->op1.var);
    const zval *last = cow_operand_value(frame, cow_op2(opline));
    size_t length = printed_length(last);
    size_t longest = length;
    uint32_t input = opline->extended_value;
    for (uint32_t i = 0; i < opline->extended_value; i++) {
        length += ZSTR_LEN(parts[i]);
        if (ZSTR_LEN(parts[i]) > longest) {
            longest = ZSTR_LEN(parts[i]);
            input = i;
        }
    }
    if (longest >= COW_LARGE) {
        zval part;
        ZVAL_STR(&part, input < opline->extended_value ? parts[input] : Z_STR_P(last));
        add_operator(frame, &part, input, length);
    }
}

/* The tests that run for every opcode. */

static zend_always_inline bool is_shared_string(const zval *value)
{
    return Z_TYPE_P(value) == IS_STRING && cow_is_shared(value);
}

static zend_always_inline const zval *variable(const zend_execute_data *frame,
                                               const zend_op *opline)
{
    zval *value = ZEND_CALL_VAR(frame, opline->op1.var);
    if (EXPECTED(Z_TYPE_P(value) < IS_REFERENCE)) {
        return value;
    }
    ZVAL_DEINDIRECT(value);
    ZVAL_DEREF(value);
    return value;
}

static zend_always_inline bool on_shared_string(const zend_execute_data *frame,
                                                const zend_op *opline)
{
    return is_shared_string(variable(frame, opline));
}

static zend_always_inline bool on_string(const zend_execute_data *frame, const zend_op *opline)
{
    return Z_TYPE_P(variable(frame, opline)) == IS_STRING;
}

/* A string can be neither appended to with `[]` nor indexed by a word. */
static zend_always_inline bool may_write_offset(const zend_op *opline)
{
    if (opline->op2_type != IS_CONST) {
        return opline->op2_type != IS_UNUSED;
    }
    const zval *key = RT_CONSTANT(opline, opline->op2);
    return Z_TYPE_P(key) != IS_STRING || (unsigned char)Z_STRVAL_P(key)[0] <= '9';
}

static zend_always_inline bool appends_to_variable(const zend_execute_data *frame,
                                                   const zend_op *opline)
{
    return on_shared_string(frame, opline) && Z_STRLEN_P(variable(frame, opline)) > 0;
}

static zend_always_inline bool appends_to_property(const zend_execute_data *frame,
                                                   const zend_op *opline)
{
    const zval *known = cow_cached_property(frame, opline, opline[1].extended_value);
    return !known || Z_TYPE_P(known) != IS_STRING || cow_is_shared(known);
}

static zend_always_inline bool may_be_string_property(const zend_execute_data *frame,
                                                      const zend_op *opline)
{
    const zval *known = cow_cached_property(frame, opline, opline->extended_value);
    return !known || Z_TYPE_P(known) != IS_LONG;
}

static zend_always_inline bool has_large_operand(const zend_execute_data *frame,
                                                 const zend_op *opline)
{
    return is_large(cow_operand_value(frame, cow_op1(opline))) ||
           is_large(cow_operand_value(frame, cow_op2(opline)));
}

COW_HANDLER(on_assign_op, cow_opline_appends, appends_to_variable, append)
COW_HANDLER(on_assign_property_op, cow_opline_appends, appends_to_property, append)
COW_HANDLER(on_assign_other_op, cow_opline_appends, COW_ALWAYS, append)
COW_HANDLER(on_assign_dim, may_write_offset, on_shared_string, write_offset)
COW_HANDLER(on_increment, COW_ALWAYS, on_string, increment)
COW_HANDLER(on_increment_property, COW_ALWAYS, may_be_string_property, increment)
COW_HANDLER(on_increment_static, COW_ALWAYS, COW_ALWAYS, increment)
COW_HANDLER(on_concat, COW_ALWAYS, has_large_operand, concatenate)
COW_HANDLER(on_rope_end, COW_ALWAYS, COW_ALWAYS, interpolate)

/* Most of all hooked opcodes are the `$i++` of a loop, and handing one back to the engine takes
 * several times as long as the addition. */
static int on_increment_variable(zend_execute_data *frame)
{
    return cow_step_counter(frame) ? ZEND_USER_OPCODE_CONTINUE : on_increment(frame);
}

const cow_handler cow_string_handlers[] = {
    {ZEND_ASSIGN_OP, on_assign_op, NULL},
    {ZEND_ASSIGN_OBJ_OP, on_assign_property_op, NULL},
    {ZEND_ASSIGN_DIM_OP, on_assign_other_op, NULL},
    {ZEND_ASSIGN_STATIC_PROP_OP, on_assign_other_op, NULL},
    {ZEND_ASSIGN_DIM, on_assign_dim, NULL},
    {ZEND_PRE_INC, on_increment, on_increment_variable},
    {ZEND_POST_INC, on_increment, NULL},
    {ZEND_PRE_INC_OBJ, on_increment_property, NULL},
    {ZEND_POST_INC_OBJ, on_increment_property, NULL},
    {ZEND_PRE_INC_STATIC_PROP, on_increment_static, NULL},
    {ZEND_POST_INC_STATIC_PROP, on_increment_static, NULL},
    {ZEND_CONCAT, on_concat, NULL},
    {ZEND_FAST_CONCAT, on_concat, NULL},
    {ZEND_ROPE_END, on_rope_end, NULL},
    {0, NULL, NULL},
};
