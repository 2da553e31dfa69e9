#include "src/observe/outcome.h"

#include "src/engine/exits.h"
#include "src/engine/frames.h"
#include "src/observe/listeners.h"
#include "zend_exceptions.h"

static COW_THREAD cow_ending ending;

/* Outside it there is nowhere to keep a name. */
static COW_THREAD bool in_request;

static const char *kept(const char *name)
{
    return name ? cow_code_name(&cow_request_code, name) : NULL;
}

static void note_failure(cow_outcome outcome, const char *class_name, zend_string *file,
                         uint32_t line)
{
    if (!in_request || ending.outcome > COW_EXITED) {
        return;
    }
    /* An exception can give itself any text as its file. */
    bool known = file && (outcome != COW_UNCAUGHT || cow_code_is_file(&cow_request_code, file));
    ending = (cow_ending){outcome, kept(class_name),
                          known ? cow_code_file(&cow_request_code, file) : NULL, known ? line : 0};
}

static bool is_shutting_down(void)
{
    return (EG(flags) & EG_FLAGS_IN_SHUTDOWN) != 0;
}

static const zval *declared_property(zend_object *object, zend_known_string_id name, uint8_t type)
{
    const zend_property_info *property =
        zend_hash_find_ptr(&zend_get_exception_base(object)->properties_info, ZSTR_KNOWN(name));
    const zval *value = OBJ_PROP(object, property->offset);
    return Z_TYPE_P(value) == type ? value : NULL;
}

void cow_outcome_note_stack(const zend_execute_data *frame)
{
    const zend_execute_data *bottom = NULL;
    for (; frame; frame = frame->prev_execute_data) {
        bottom = frame->func ? frame : bottom;
    }
    if (is_shutting_down() || !bottom || !cow_frame_is_php(bottom) ||
        !bottom->func->common.function_name || ZEND_CALL_NUM_ARGS(bottom) != 1) {
        return;
    }
    const zval *thrown = cow_frame_first_argument(bottom);
    if (Z_TYPE_P(thrown) == IS_OBJECT &&
        instanceof_function(Z_OBJCE_P(thrown), zend_ce_throwable)) {
        const zval *file = declared_property(Z_OBJ_P(thrown), ZEND_STR_FILE, IS_STRING);
        const zval *line = declared_property(Z_OBJ_P(thrown), ZEND_STR_LINE, IS_LONG);
        note_failure(COW_UNCAUGHT, ZSTR_VAL(Z_OBJCE_P(thrown)->name), file ? Z_STR_P(file) : NULL,
                     line ? (uint32_t)Z_LVAL_P(line) : 0);
    }
}

static void on_exit_called(const zend_execute_data *frame)
{
    cow_outcome_note_stack(frame);
    if (ending.outcome == COW_RUNNING && !is_shutting_down()) {
        ending.outcome = COW_EXITED;
    }
}

static bool starts_with(const zend_string *message, const char *opening)
{
    return strncmp(ZSTR_VAL(message), opening, strlen(opening)) == 0;
}

/* The engine's message is all that it gives. That is the exception as a string, which an own
 * __toString() may fill with the program's data, so only the name of a class is taken from it. With
 * previous exceptions, the uncaught one comes last. */
static const char *uncaught_class(const zend_string *message)
{
    const char *end = ZSTR_VAL(message) + ZSTR_LEN(message);
    const char *next = zend_memnrstr(ZSTR_VAL(message), ZEND_STRL("\n\nNext "), end);
    const char *name = next ? next + strlen("\n\nNext ") : ZSTR_VAL(message) + strlen("Uncaught ");
    char lower[256];
    size_t length = MIN(strcspn(name, ": "), sizeof lower - 1);
    const zval *entry =
        zend_hash_str_find(EG(class_table), zend_str_tolower_copy(lower, name, length), length);
    return entry ? ZSTR_VAL(Z_CE_P(entry)->name) : NULL;
}

void cow_outcome_on_error(int type, zend_string *file, uint32_t line, zend_string *message)
{
    int level = type & E_ALL;
    bool handled = (level & (E_USER_ERROR | E_RECOVERABLE_ERROR)) &&
                   !Z_ISUNDEF(EG(user_error_handler)) &&
                   (level & EG(user_error_handler_error_reporting));
    if (!(level & E_FATAL_ERRORS) || handled) {
        return;
    }
    if (level == E_PARSE) {
        note_failure(COW_FATAL, "ParseError", file, line);
    } else if (level == E_ERROR && (type & E_DONT_BAIL) && starts_with(message, "Uncaught ")) {
        note_failure(COW_UNCAUGHT, uncaught_class(message), file, line);
    } else if (level == E_ERROR && (starts_with(message, "Allowed memory size of ") ||
                                    starts_with(message, "Out of memory"))) {
        note_failure(COW_MEMORY_LIMIT, NULL, file, line);
    } else if (level == E_ERROR && starts_with(message, "Maximum execution time of ")) {
        note_failure(COW_TIME_LIMIT, NULL, file, line);
    } else {
        note_failure(COW_FATAL, NULL, file, line);
    }
}

static void note_failure_here(cow_outcome outcome)
{
    const zend_execute_data *frame = cow_frame_nearest_php(EG(current_execute_data));
    note_failure(outcome, NULL, frame ? frame->func->op_array.filename : NULL,
                 frame ? cow_frame_opline(frame)->lineno : 0);
}

void cow_outcome_note_signal(void)
{
    note_failure_here(COW_SIGNALLED);
}

void cow_outcome_note_hard_memory_limit(void)
{
    note_failure_here(COW_MEMORY_LIMIT);
}

void cow_outcome_note_immediate_exit(void)
{
    on_exit_called(EG(current_execute_data));
}

void cow_outcome_note_exec(bool replaced)
{
    if (ending.outcome == (replaced ? COW_RUNNING : COW_EXECUTED)) {
        ending.outcome = replaced ? COW_EXECUTED : COW_RUNNING;
    }
}

/* By an E_USER_ERROR that the program's handler has declined, or by a client that has gone. */
static bool was_cut_off(void)
{
    return CG(unclean_shutdown) && ((PG(last_error_type) & E_FATAL_ERRORS) ||
                                    (PG(connection_status) & PHP_CONNECTION_ABORTED));
}

cow_ending cow_outcome_now(void)
{
    cow_outcome_note_stack(EG(current_execute_data));
    if (ending.outcome == COW_RUNNING && is_shutting_down()) {
        return (cow_ending){.outcome = was_cut_off() ? COW_FATAL : COW_COMPLETED};
    }
    return ending;
}

void cow_outcome_request_start(void)
{
    ending = (cow_ending){0};
    in_request = true;
}

void cow_outcome_request_end(void)
{
    in_request = false;
}

void cow_outcome_install(void)
{
    cow_exits_watch(on_exit_called);
}
