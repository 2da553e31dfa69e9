#include "src/summary/loaded.h"

#include "src/summary/reading.h"
#include "src/report/sources.h"

#define LONG_NAME 40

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
