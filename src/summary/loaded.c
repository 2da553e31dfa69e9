#include "src/summary/loaded.h"

#include "src/summary/reading.h"

#define LONG_NAME 40

cow_loaded cow_load(const zend_array *report)
{
    return (cow_loaded){report, cow_read_figures(report), cow_rank_sites(report, COW_SORT_TIME),
                        cow_project_new(report)};
}

void cow_loaded_free(cow_loaded *report)
{
    cow_ranking_free(&report->by_time);
    cow_project_free(report->project);
}

cow_argument cow_file_argument(const cow_loaded *report, const zend_array *row)
{
    const zend_string *name = cow_field_text(row, "file");
    return COW_STRING("file", name ? cow_project_file_named(report->project, name)->brief : NULL);
}

bool cow_is_in_library(const cow_loaded *report, const zend_array *row)
{
    const zend_string *name = cow_field_text(row, "file");
    return name && cow_project_file_named(report->project, name)->library;
}

bool cow_is_mostly_compiled_code(const cow_loaded *report)
{
    const zend_array *largest = &zend_empty_array;
    const zval *entry;
    ZEND_HASH_FOREACH_VAL(cow_field_array(cow_field_array(report->fields, "memory"), "retainers"),
                          entry) {
        if (cow_field_number(cow_as_array(entry), "bytes") > cow_field_number(largest, "bytes")) {
            largest = cow_as_array(entry);
        }
    }
    ZEND_HASH_FOREACH_END();
    return cow_field_is(largest, "kind", "code") &&
           !cow_field_flag(cow_field_array(report->fields, "run"), "opcache");
}

cow_argument cow_function_argument(const zend_array *row)
{
    bool top_level = cow_field_is(row, "function", "{main}");
    cow_argument name = COW_STRING("function", top_level ? NULL : cow_field_text(row, "function"));
    const char *slash =
        name.length > LONG_NAME ? zend_memrchr(name.text, '\\', name.length - 1) : NULL;
    if (slash) {
        name.length -= slash + 1 - name.text;
        name.text = slash + 1;
    }
    return name;
}

/* A site's `via` is otherwise an opcode, in capitals, or a part of the engine. */
cow_argument cow_builtin_argument(const zend_array *site)
{
    const zend_string *via = cow_field_text(site, "via");
    bool named = via && !cow_field_is(site, "kind", "engine") &&
                 strpbrk(ZSTR_VAL(via), "abcdefghijklmnopqrstuvwxyz");
    return COW_STRING("builtin", named ? via : NULL);
}
