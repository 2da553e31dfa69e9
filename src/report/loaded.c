#include "src/report/loaded.h"

#include "src/report/reading.h"
#include "src/report/sources.h"

cow_loaded cow_load(const zend_array *report)
{
    return (cow_loaded){report, cow_read_figures(report), cow_rank_sites(report, COW_SORT_TIME)};
}

void cow_loaded_free(cow_loaded *report)
{
    cow_ranking_free(&report->by_time);
}

cow_argument cow_file_argument(const cow_loaded *report, const zend_array *row)
{
    const zend_string *root = cow_field_text(cow_field_array(report->fields, "run"), "root");
    cow_argument file = COW_FIELD(row, "file");
    if (!file.text || !root || ZSTR_LEN(root) == 1) {
        return file;
    }
    const char *path = cow_source_path(file.text);
    size_t cut = (size_t)(path - file.text) + ZSTR_LEN(root) + 1;
    if (file.length > cut && file.text[cut - 1] == '/' &&
        memcmp(path, ZSTR_VAL(root), ZSTR_LEN(root)) == 0) {
        file.text += cut;
        file.length -= cut;
    }
    return file;
}

cow_argument cow_function_argument(const zend_array *row)
{
    bool top_level = cow_field_is(row, "function", "{main}");
    return COW_STRING("function", top_level ? NULL : cow_field_text(row, "function"));
}

/* A site's `via` is otherwise an opcode, in capitals, or a part of the engine. */
cow_argument cow_builtin_argument(const zend_array *site)
{
    const zend_string *via = cow_field_text(site, "via");
    bool named = via && !cow_field_is(site, "kind", "engine") &&
                 strpbrk(ZSTR_VAL(via), "abcdefghijklmnopqrstuvwxyz");
    return COW_STRING("builtin", named ? via : NULL);
}
