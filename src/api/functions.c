#include "src/api/functions.h"

#include "ext/spl/spl_exceptions.h"
#include "php_cowtrace.h"
#include "src/api/automatic.h"
#include "src/api/label.h"
#include "src/engine/time_limit.h"
#include "src/observe/status.h"
#include "src/observe/listeners.h"
#include "src/observe/trace.h"
#include "src/report/document.h"
#include "zend_exceptions.h"

static bool can_trace(void)
{
    if (cow_hooks.loaded_late) {
        zend_throw_error(
            NULL,
            "cowtrace cannot trace when loaded %s; load it at start-up with extension=cowtrace",
            cow_hooks.loaded_late);
    } else if (cow_hooks.mode == COW_MODE_OFF) {
        zend_throw_error(NULL, "cowtrace cannot trace while cowtrace.mode is off; set it to full "
                               "or light in php.ini or with -d");
    }
    return cow_hooks.mode != COW_MODE_OFF;
}

/* Replaces `*option` unless the argument was null. Throws and returns false if it is out of range.
 */
static bool take_number(zend_long *option, uint32_t position, zend_long value, bool is_null,
                        zend_long most)
{
    if (!is_null && value < 0) {
        zend_argument_value_error(position, "must be greater than or equal to 0");
    } else if (!is_null && value > most) {
        zend_argument_value_error(position, "must be at most " ZEND_LONG_FMT, most);
    } else if (!is_null) {
        *option = value;
    }
    return !EG(exception);
}

void cow_report_into(zval *result, cow_record *record)
{
    cow_array_writer array = cow_array_writer_into(result);
    cow_time_limit_pause();
    cow_trace_settle();
    cow_write_report(&array.writer, record, cow_label_given());
    cow_time_limit_resume();
}

PHP_FUNCTION(cowtrace_start)
{
    zend_long numbers[3] = {0};
    bool flags[6] = {false};
    bool is_null[9] = {true, true, true, true, true, true, true, true, true};
    if (zend_parse_parameters(ZEND_NUM_ARGS(), "|l!l!l!b!b!b!b!b!b!", &numbers[0], &is_null[0],
                              &numbers[1], &is_null[1], &numbers[2], &is_null[2], &flags[0],
                              &is_null[3], &flags[1], &is_null[4], &flags[2], &is_null[5],
                              &flags[3], &is_null[6], &flags[4], &is_null[7], &flags[5],
                              &is_null[8]) == FAILURE) {
        RETURN_THROWS();
    }
    cow_options options = COW_G(defaults);
    bool *const switches[] = {&options.native_stack, &options.holders, &options.steps,
                              &options.derived,      &options.memory,  &options.calls};
    for (size_t i = 0; i < sizeof flags; i++) {
        *switches[i] = is_null[3 + i] ? *switches[i] : flags[i];
    }
    if (take_number(&options.min_bytes, 1, numbers[0], is_null[0], ZEND_LONG_MAX) &&
        take_number(&options.max_events, 2, numbers[1], is_null[1], COW_MAX_EVENTS) &&
        take_number(&options.stack_depth, 3, numbers[2], is_null[2], COW_MAX_STACK_DEPTH) &&
        can_trace()) {
        cow_trace_start(&options);
    }
}

PHP_FUNCTION(cowtrace_stop)
{
    ZEND_PARSE_PARAMETERS_NONE();
    cow_trace_stop();
}

PHP_FUNCTION(cowtrace_reset)
{
    ZEND_PARSE_PARAMETERS_NONE();
    cow_trace_reset();
    cow_label_forget();
}

PHP_FUNCTION(cowtrace_running)
{
    ZEND_PARSE_PARAMETERS_NONE();
    RETURN_BOOL(cow_listening.first != NULL);
}

PHP_FUNCTION(cowtrace_report)
{
    ZEND_PARSE_PARAMETERS_NONE();
    cow_report_into(return_value, cow_trace_record());
}

PHP_FUNCTION(cowtrace_measure)
{
    zend_fcall_info work;
    zend_fcall_info_cache cache;
    if (zend_parse_parameters(ZEND_NUM_ARGS(), "f", &work, &cache) == FAILURE || !can_trace()) {
        RETURN_THROWS();
    }
    zval result;
    ZVAL_UNDEF(&result);
    work.retval = &result;
    cow_measurement *measurement = cow_measurement_begin(&COW_G(defaults));
    zend_call_function(&work, &cache);
    cow_measurement_finish(measurement);
    if (!EG(exception)) {
        cow_report_into(return_value, &measurement->record);
    }
    cow_measurement_free(measurement);
    zval_ptr_dtor(&result);
}

PHP_FUNCTION(cowtrace_untraced)
{
    zend_fcall_info work;
    zend_fcall_info_cache cache;
    ZEND_PARSE_PARAMETERS_START(1, -1)
        Z_PARAM_FUNC(work, cache)
        Z_PARAM_VARIADIC_WITH_NAMED(work.params, work.param_count, work.named_params)
    ZEND_PARSE_PARAMETERS_END();
    work.retval = return_value;
    cow_measurement *pause = cow_trace_pause();
    zend_try
    {
        zend_call_function(&work, &cache);
    }
    zend_catch
    {
        cow_trace_unpause(pause);
        zend_bailout();
    }
    zend_end_try();
    cow_trace_unpause(pause);
    if (Z_ISREF_P(return_value)) {
        zend_unwrap_reference(return_value);
    }
}

PHP_FUNCTION(cowtrace_save)
{
    char *given = NULL;
    char *label = NULL;
    size_t length = 0;
    if (zend_parse_parameters(ZEND_NUM_ARGS(), "|p!p!", &given, &length, &label, &length) ==
        FAILURE) {
        RETURN_THROWS();
    }
    const char *pattern = given ? given : cow_automatic_pattern();
    char path[MAXPATHLEN];
    if (!pattern || !*pattern) {
        zend_argument_value_error(1, given ? "cannot be empty"
                                           : "must be given when cowtrace.output is not set");
        RETURN_THROWS();
    }
    cow_trace_settle();
    cow_save_settings saving = cow_automatic_save(given, label, path);
    if (saving.too_long) {
        zend_argument_value_error(1, "is too long");
        RETURN_THROWS();
    }
    if (saving.failure) {
        zend_throw_exception_ex(spl_ce_RuntimeException, 0,
                                "cowtrace cannot save the report to %s: %s", path, saving.failure);
        RETURN_THROWS();
    }
    RETURN_STRING(path);
}
