#include "src/summary/lines.h"

#include "src/report/sources.h"
#include "src/summary/fields.h"

/* What one summary keeps of the files that it has read. */
#define MAX_TOTAL_BYTES ((size_t)64 << 20)

const char *cow_source_state_name(cow_source_state state)
{
    static const char *const names[] = {
        [COW_SOURCE_SAME] = "same",
        [COW_SOURCE_CHANGED] = "changed",
        [COW_SOURCE_UNKNOWN] = "unknown",
        [COW_SOURCE_MISSING] = "missing",
    };
    return names[state];
}

static void free_file(zval *entry)
{
    cow_source_file *file = Z_PTR_P(entry);
    pefree(file->text, true);
    pefree(file, true);
}

void cow_sources_init(cow_sources *sources, const zend_array *report)
{
    sources->bytes = 0;
    zend_hash_init(&sources->files, 0, NULL, free_file, false);
    zend_hash_init(&sources->checksums, 0, NULL, NULL, false);
    const zval *entry;
    ZEND_HASH_FOREACH_VAL(cow_field_array(report, "sources"), entry) {
        zend_string *name = (zend_string *)cow_field_text(cow_as_array(entry), "file");
        const zend_string *sum = cow_field_text(cow_as_array(entry), "checksum");
        if (name && sum) {
            /* A merged report may have seen two versions. No file matches both. */
            const char *other = zend_hash_find_ptr(&sources->checksums, name);
            bool agrees = !other || strcmp(other, ZSTR_VAL(sum)) == 0;
            zend_hash_update_ptr(&sources->checksums, name, (void *)(agrees ? ZSTR_VAL(sum) : ""));
        }
    }
    ZEND_HASH_FOREACH_END();
}

void cow_sources_destroy(cow_sources *sources)
{
    zend_hash_destroy(&sources->files);
    zend_hash_destroy(&sources->checksums);
}

/* Takes the text over. */
static cow_source_file *new_file(cow_source_state state, cow_file_text text)
{
    uint32_t count = text.length > 0;
    for (size_t i = 0; i < text.length; i++) {
        count += text.bytes[i] == '\n';
    }
    cow_source_file *file = pecalloc(1, sizeof *file + (count + 1) * sizeof *file->starts, true);
    file->state = state;
    file->text = text.bytes;
    for (size_t i = 0; count > 0 && i <= text.length; i++) {
        if (i == text.length || text.bytes[i] == '\n') {
            file->starts[++file->line_count] = i + 1;
        }
    }
    return file;
}

static cow_source_file *load_file(const char *name, const char *expected)
{
    cow_file_text text = cow_source_checked_part(name);
    if (!text.bytes) {
        return new_file(COW_SOURCE_MISSING, text);
    }
    if (expected && strcmp(expected, cow_checksum_of(text).digits) != 0) {
        pefree(text.bytes, true);
        return new_file(COW_SOURCE_CHANGED, (cow_file_text){0});
    }
    if (cow_source_path(name) != name) {
        pefree(text.bytes, true);
        text = cow_source_text(name);
    }
    cow_source_state state = expected ? COW_SOURCE_SAME : COW_SOURCE_UNKNOWN;
    return new_file(text.bytes ? state : COW_SOURCE_MISSING, text);
}

const cow_source_file *cow_sources_file(cow_sources *sources, const zend_string *name)
{
    static const cow_source_file missing = {.state = COW_SOURCE_MISSING};
    if (!name || strlen(ZSTR_VAL(name)) != ZSTR_LEN(name)) {
        return &missing;
    }
    zend_string *key = (zend_string *)name;
    cow_source_file *file = zend_hash_find_ptr(&sources->files, key);
    if (!file) {
        if (sources->bytes > MAX_TOTAL_BYTES) {
            zend_hash_clean(&sources->files);
            sources->bytes = 0;
        }
        file = load_file(ZSTR_VAL(name), zend_hash_find_ptr(&sources->checksums, key));
        sources->bytes += file->starts[file->line_count];
        zend_hash_add_new_ptr(&sources->files, key, file);
    }
    return file;
}

const char *cow_source_line(const cow_source_file *file, uint32_t number, size_t *length)
{
    const char *line = file->text + file->starts[number - 1];
    *length = file->starts[number] - file->starts[number - 1] - 1;
    while (*length > 0 && (line[*length - 1] == ' ' || line[*length - 1] == '\t')) {
        --*length;
    }
    return line;
}
