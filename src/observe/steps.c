#include "src/observe/steps.h"

#include "src/engine/frames.h"
#include "src/observe/copies.h"
#include "src/observe/handlers.h"
#include "src/observe/listeners.h"

/* From a frame to the line of its running statement. */
static COW_THREAD HashTable statements;

typedef struct {
    cow_record *record;
    cow_step *step; /* NULL while only counting */
    uint32_t count;
} step_visit;

static uint32_t storage_number(cow_record *record, const void *storage)
{
    cow_key key = cow_key_add(0, (uintptr_t)storage);
    uint32_t *number = cow_table_find(&record->storages, key);
    if (!number && (number = cow_table_add(&record->storages, key, sizeof *number))) {
        *number = cow_table_count(&record->storages);
    }
    if (!number) {
        record->gaps |= COW_GAP_STEPS;
    }
    return number ? *number : 0;
}

static void visit_variable(void *context, zend_string *name, zval *slot, bool spelled)
{
    step_visit *visit = context;
    const zval *value = Z_ISREF_P(slot) ? Z_REFVAL_P(slot) : slot;
    if (!spelled || (Z_TYPE_P(value) != IS_ARRAY && Z_TYPE_P(value) != IS_STRING) ||
        cow_is_predefined_variable(name)) {
        return;
    }
    if (visit->step) {
        const char *kept = cow_code_name(&cow_request_code, ZSTR_VAL(name));
        visit->step->variables[visit->count] = (cow_step_variable){
            .name = kept ? kept : "{unknown}",
            .type = Z_TYPE_P(value) == IS_ARRAY ? COW_ARRAY : COW_STRING,
            .refcount = cow_refcount(Z_COUNTED_P(value)),
            .reference = value != slot,
            .storage = storage_number(visit->record, Z_COUNTED_P(value)),
        };
    }
    visit->count++;
}

static void visit_all(step_visit *visit, zend_execute_data *frame, zend_array *variables)
{
    visit->count = 0;
    if (frame) {
        cow_frame_variables(frame, visit_variable, visit);
    } else if (variables) {
        cow_symbol_table_variables(variables, visit_variable, visit);
    }
}

static void add_step(cow_record *record, const cow_function *function, uint32_t line,
                     zend_execute_data *frame, zend_array *variables)
{
    step_visit visit = {.record = record};
    uint32_t number = cow_table_count(&record->steps);
    if (number < record->options.max_events && !(record->gaps & COW_GAP_STEPS)) {
        visit_all(&visit, frame, variables);
        visit.step = cow_table_add(&record->steps, number,
                                   sizeof(cow_step) + visit.count * sizeof(cow_step_variable));
    }
    if (!visit.step) {
        record->gaps |= COW_GAP_STEPS;
        return;
    }
    visit.step->function = function;
    visit.step->line = line;
    visit.step->events = record->event_count;
    visit.step->count = visit.count;
    visit_all(&visit, frame, variables);
}

static zend_ulong key_of(const zend_execute_data *frame)
{
    return (uintptr_t)frame >> 4;
}

/* Logs the statement that was running in the frame at `address`, if one was. */
static void end_statement(const zend_execute_data *address, const cow_function *function,
                          zend_execute_data *frame, zend_array *variables)
{
    const zval *running = zend_hash_index_find(&statements, key_of(address));
    if (!running) {
        return;
    }
    COW_EACH_LISTENING(record) {
        if (record->options.steps) {
            add_step(record, function, (uint32_t)Z_LVAL_P(running), frame, variables);
        }
    }
    zend_hash_index_del(&statements, key_of(address));
}

/* EXT_STMT comes before a statement, and so after the one before it. */
static void next_statement(zend_execute_data *frame)
{
    const zend_op *opline = frame->opline;
    end_statement(frame, cow_code_running(&cow_request_code, frame), frame, NULL);
    /* The compiler also puts one before the return that it adds to each function. */
    const zend_op_array *code = &frame->func->op_array;
    bool implicit_return =
        code->function_name && opline + 3 >= code->opcodes + code->last &&
        (opline + 2 == code->opcodes + code->last || opline[1].opcode == ZEND_VERIFY_RETURN_TYPE);
    if (!implicit_return) {
        zval line;
        ZVAL_LONG(&line, opline->lineno);
        zend_hash_index_add_new(&statements, key_of(frame), &line);
    }
}

void cow_steps_request_start(void)
{
    zend_hash_init(&statements, 0, NULL, NULL, true);
}

void cow_steps_request_end(void)
{
    zend_hash_destroy(&statements);
}

void cow_steps_sync(void)
{
    if (!cow_listening.steps) {
        zend_hash_clean(&statements);
    }
}

void cow_steps_enter(const zend_execute_data *frame)
{
    zend_hash_index_del(&statements, key_of(frame));
}

void cow_steps_leave(const zend_execute_data *frame, const cow_function *function,
                     zend_array *variables)
{
    end_statement(frame, function, NULL, variables);
}

#define IS_STEPPING(frame, opline) cow_listening.steps

COW_HANDLER(on_statement, COW_ALWAYS, IS_STEPPING, next_statement)

const cow_handler cow_step_handlers[] = {
    {ZEND_EXT_STMT, on_statement},
    {0, NULL},
};
