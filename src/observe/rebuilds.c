#include "src/observe/rebuilds.h"

#include "src/engine/copying.h"
#include "src/engine/operands.h"
#include "src/observe/copies.h"
#include "src/observe/overdraft.h"
#include "src/observe/own_time.h"
#include "src/observe/handlers.h"

/* An ordinary object keeps its declared properties in slots, and has no table until one is needed.
 */
static void add_property_table(zend_execute_data *frame, const zend_object *object)
{
    size_t count = (size_t)object->ce->default_properties_count;
    if (object->properties || count == 0 ||
        object->handlers->get_properties != zend_std_get_properties) {
        return;
    }
    cow_sighting sighting = cow_sighting_at(frame, COW_ARRAY, COW_REBUILD, COW_SUBJECT_OP1);
    sighting.copy.bytes = cow_table_bytes(cow_capacity_for(count), false);
    sighting.copy.elements = count;
    sighting.copy.refcount = GC_REFCOUNT(object);
    cow_copies_add(&sighting);
}

void cow_rebuilds_loop_over_object(zend_execute_data *frame, const zval *subject)
{
    if (Z_TYPE_P(subject) == IS_OBJECT && !Z_OBJCE_P(subject)->get_iterator) {
        add_property_table(frame, Z_OBJ_P(subject));
    }
}

/* Where the object has a table, the cast duplicates or shares it, which is the probe's to see. */
static void cast(zend_execute_data *frame)
{
    const zval *subject = cow_operand_value(frame, cow_op1(frame->opline));
    if (Z_TYPE_P(subject) == IS_OBJECT && !Z_OBJ_HT_P(subject)->get_properties_for) {
        add_property_table(frame, Z_OBJ_P(subject));
    }
}

static bool has_string_key(const zend_array *array)
{
    const zend_string *key;
    if (HT_FLAGS(array) & HASH_FLAG_PACKED) {
        return false;
    }
    ZEND_HASH_FOREACH_STR_KEY((zend_array *)array, key) {
        if (key) {
            return true;
        }
    }
    ZEND_HASH_FOREACH_END();
    return false;
}

/* The elements that spreading `source` adds: a string key that is already there adds none. */
static size_t elements_added(const zend_array *built, const zend_array *source)
{
    size_t added = source->nNumOfElements;
    zend_string *key;
    if ((HT_FLAGS(built) | HT_FLAGS(source)) & HASH_FLAG_PACKED || built->nNumOfElements == 0) {
        return added;
    }
    ZEND_HASH_FOREACH_STR_KEY((zend_array *)source, key) {
        added -= key && zend_hash_exists(built, key);
    }
    ZEND_HASH_FOREACH_END();
    return added;
}

/* An array literal with spreads is one copy, counted at its last spread. */
static void add_spreads(zend_execute_data *frame, const cow_literal_parts *parts)
{
    const zend_op *opline = frame->opline;
    const zend_array *built = Z_ARR_P(ZEND_CALL_VAR(frame, opline->result.var));
    const zval *value = cow_operand_value(frame, cow_op1(opline));
    const zend_array *source = Z_TYPE_P(value) == IS_ARRAY ? Z_ARR_P(value) : &zend_empty_array;
    bool earlier_copied = parts->spreads_before > 0 && built->nNumOfElements > 0;
    if (source->nNumOfElements == 0 && !earlier_copied) {
        return;
    }

    bool list =
        (HT_FLAGS(built) & (HASH_FLAG_PACKED | HASH_FLAG_UNINITIALIZED)) && !has_string_key(source);
    cow_sighting sighting = cow_sighting_at(frame, COW_ARRAY, COW_REBUILD, COW_SUBJECT_INPUT);
    sighting.copy.elements = built->nNumOfElements + elements_added(built, source) + parts->after;
    sighting.copy.bytes =
        cow_table_bytes(MAX(built->nTableSize, cow_capacity_for(sighting.copy.elements)), list);
    sighting.copy.refcount = cow_refcount((const zend_refcounted *)source);
    bool last_is_larger = !earlier_copied || source->nNumOfElements > built->nNumOfElements;
    sighting.input = last_is_larger ? (uint8_t)MIN(parts->before, UINT8_MAX) : 0;
    sighting.from = (const zend_refcounted *)(last_is_larger ? source : built);
    cow_copies_add(&sighting);
    if (earlier_copied && cow_limit_is_overdrawn()) {
        cow_overdraft_in_spread(cow_array_bytes(built));
    }
}

static int on_unpack(zend_execute_data *frame)
{
    /* The time of the earlier spreads, until the last one counts the copy. */
    static COW_THREAD double earlier_seconds;
    cow_literal_parts parts;
    if (!cow_listening.first || cow_handlers_come_again()) {
        return cow_handlers_pass_on(frame);
    }
    if (!cow_spread_is_last(&frame->func->op_array, frame->opline, &parts)) {
        const zval *value = cow_operand_value(frame, cow_op1(frame->opline));
        if (Z_TYPE_P(value) != IS_ARRAY || cow_array_bytes(Z_ARR_P(value)) < COW_LARGE) {
            return cow_handlers_pass_on(frame);
        }
        earlier_seconds += cow_handlers_run_timed(frame);
        return ZEND_USER_OPCODE_CONTINUE;
    }
    double earlier = earlier_seconds;
    earlier_seconds = 0;
    add_spreads(frame, &parts);
    if (!cow_copies_await_time()) {
        return cow_handlers_pass_on(frame);
    }
    const zval *built = ZEND_CALL_VAR(frame, frame->opline->result.var);
    double seconds = earlier + cow_handlers_run_timed(frame);
    double freeing = EG(exception) ? 0 : cow_own_time_of_freeing(Z_ARR_P(built));
    cow_copies_charge_sample(seconds + MIN(seconds, freeing));
    return ZEND_USER_OPCODE_CONTINUE;
}

static void take_apart(zend_execute_data *frame)
{
    const zend_array *array = Z_ARR_P(ZEND_CALL_VAR(frame, frame->opline->op1.var));
    cow_sighting sighting = cow_sighting_at(frame, COW_ARRAY, COW_TEMPORARY, COW_SUBJECT_NONE);
    sighting.copy.bytes = cow_array_bytes(array);
    sighting.copy.elements = array->nNumOfElements;
    sighting.copy.refcount = GC_REFCOUNT(array);
    cow_copies_add_untimed(&sighting);
}

static zend_always_inline bool casts_to_array(const zend_op *opline)
{
    return opline->extended_value == IS_ARRAY;
}

COW_HANDLER(on_cast, casts_to_array, COW_ALWAYS, cast)
COW_HANDLER(on_fetch_list, cow_opline_reads_fresh_array, COW_ALWAYS, take_apart)

const cow_handler cow_rebuild_handlers[] = {
    {ZEND_CAST, on_cast, NULL},
    {ZEND_ADD_ARRAY_UNPACK, on_unpack, NULL},
    {ZEND_FETCH_LIST_R, on_fetch_list, NULL},
    /* The engine saves its place for a handler, so the probe need not guess the line. */
    {ZEND_FETCH_GLOBALS, cow_handlers_pass_on, NULL},
    {0, NULL, NULL},
};
