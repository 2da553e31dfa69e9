/* The functions that put a report into words. */

#include "src/api/functions.h"
#include "src/observe/trace.h"
#include "src/summary/callers.h"
#include "src/summary/lines.h"
#include "src/summary/summary.h"
#include "src/summary/verdict.h"

/* The position of a word in a list that ends with NULL, or -1. */
static int position_of(const zend_string *word, const char *const *words)
{
    for (int i = 0; words[i]; i++) {
        if (zend_binary_strcmp(ZSTR_VAL(word), ZSTR_LEN(word), words[i], strlen(words[i])) == 0) {
            return i;
        }
    }
    return -1;
}

PHP_FUNCTION(cowtrace_summary)
{
    static const char *const sorts[] = {
        [COW_SORT_TIME] = "time", [COW_SORT_BYTES] = "bytes", [COW_SORT_COUNT] = "count", NULL};
    zend_array *report = NULL;
    zend_string *sort_name = NULL;
    cow_summary_options options = {.top = COW_SUMMARY_TOP, .derived = true};
    if (zend_parse_parameters(ZEND_NUM_ARGS(), "|h!lSbb", &report, &options.top, &sort_name,
                              &options.derived, &options.colour) == FAILURE) {
        RETURN_THROWS();
    }
    int sort = sort_name ? position_of(sort_name, sorts) : COW_SORT_TIME;
    if (options.top < 0) {
        zend_argument_value_error(2, "must be greater than or equal to 0");
        RETURN_THROWS();
    }
    if (sort < 0) {
        zend_argument_value_error(3, "must be \"time\", \"bytes\" or \"count\"");
        RETURN_THROWS();
    }
    options.sort = sort;
    if (report) {
        RETURN_STR(cow_summary(report, options));
    }
    zval current;
    cow_report_into(&current, cow_trace_record());
    RETVAL_STR(cow_summary(Z_ARR(current), options));
    zval_ptr_dtor_nogc(&current);
}

PHP_FUNCTION(cowtrace_verdict)
{
    zend_array *fields;
    if (zend_parse_parameters(ZEND_NUM_ARGS(), "h", &fields) == FAILURE) {
        RETURN_THROWS();
    }
    cow_loaded report = cow_load(fields);
    cow_array_writer array = cow_array_writer_into(return_value);
    cow_write_explained_verdict(&array.writer, &report);
    cow_loaded_free(&report);
}

static void write_own_code(cow_writer *out, const cow_loaded *report, const zend_array *row)
{
    const zend_string *name = cow_field_text(row, "file");
    cow_callers callers = cow_own_callers(report, row);
    cow_write_map(out, NULL);
    cow_write_text(out, "path",
                   name ? ZSTR_VAL(cow_project_file_named(report->project, name)->path) : NULL);
    cow_write_bool(out, "library", cow_is_in_library(report, row));
    cow_write_list(out, "lines");
    for (size_t i = 0; i < callers.count; i++) {
        cow_write_map(out, NULL);
        cow_write_count(out, "frame", callers.lines[i].index);
        cow_write_float(out, "share", callers.lines[i].share);
        cow_write_end(out);
    }
    cow_write_end(out);
    cow_write_float(out, "cut_share", callers.cut_share);
    cow_write_end(out);
    cow_callers_free(&callers);
}

PHP_FUNCTION(cowtrace_own_code)
{
    zend_array *fields;
    zend_array *rows;
    if (zend_parse_parameters(ZEND_NUM_ARGS(), "hh", &fields, &rows) == FAILURE) {
        RETURN_THROWS();
    }
    cow_loaded report = cow_load(fields);
    cow_array_writer array = cow_array_writer_into(return_value);
    cow_write_list(&array.writer, NULL);
    const zval *row;
    ZEND_HASH_FOREACH_VAL(rows, row) {
        write_own_code(&array.writer, &report, cow_as_array(row));
    }
    ZEND_HASH_FOREACH_END();
    cow_write_end(&array.writer);
    cow_loaded_free(&report);
}

PHP_FUNCTION(cowtrace_format)
{
    static const char *const units[] = {"bytes", "count", "seconds", "share", NULL};
    static void (*const formats[])(smart_str *, double) = {cow_text_bytes, cow_text_count,
                                                           cow_text_seconds, cow_text_share};
    zend_string *unit_name;
    double value;
    if (zend_parse_parameters(ZEND_NUM_ARGS(), "Sd", &unit_name, &value) == FAILURE) {
        RETURN_THROWS();
    }
    int unit = position_of(unit_name, units);
    if (unit < 0) {
        zend_argument_value_error(1, "must be \"bytes\", \"count\", \"seconds\" or \"share\"");
        RETURN_THROWS();
    }
    if (!zend_finite(value) || value < 0) {
        zend_argument_value_error(2, "must be a finite number greater than or equal to 0");
        RETURN_THROWS();
    }
    smart_str text = {0};
    formats[unit](&text, value);
    RETURN_STR(smart_str_extract(&text));
}

PHP_FUNCTION(cowtrace_source)
{
    zend_array *report;
    zend_string *name;
    zend_long first;
    zend_long last;
    if (zend_parse_parameters(ZEND_NUM_ARGS(), "hSll", &report, &name, &first, &last) == FAILURE) {
        RETURN_THROWS();
    }
    cow_sources sources;
    cow_sources_init(&sources, report);
    const cow_source_file *file = cow_sources_file(&sources, name);
    zval lines;
    array_init(&lines);
    for (zend_long number = MAX(first, 1); number <= MIN(last, file->line_count); number++) {
        size_t length;
        const char *line = cow_source_line(file, (uint32_t)number, &length);
        smart_str text = {0};
        cow_text_source(&text, line, length);
        add_index_str(&lines, number, smart_str_extract(&text));
    }
    array_init(return_value);
    add_assoc_string(return_value, "state", cow_source_state_name(file->state));
    add_assoc_zval(return_value, "lines", &lines);
    cow_sources_destroy(&sources);
}
