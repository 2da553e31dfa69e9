#include "src/report/sources.h"

#include "ext/standard/crc32.h"
#include "src/report/fields.h"

#include <sys/stat.h>

#define MAX_FILE_BYTES ((size_t)16 << 20)
/* What one report reads for its checksums, and what one summary keeps of the files it has read. */
#define MAX_TOTAL_BYTES ((size_t)64 << 20)
/* A phar ends with a signature of all that it holds. */
#define ARCHIVE_TAIL 4096

#define PHAR "phar://"
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

typedef struct {
    char *bytes; /* persistent; NULL if the file could not be read */
    size_t length;
} content;

typedef struct {
    char digits[sizeof "ffffffff"]; /* empty if the file could not be read */
} checksum;

static bool is_in_phar(const char *name)
{
    return strncmp(name, PHAR, strlen(PHAR)) == 0;
}

const char *cow_source_path(const char *name)
{
    return is_in_phar(name) ? name + strlen(PHAR) : name;
}

/* The size of a regular file that the program may read; else -1. */
static off_t size_of(const char *path)
{
    struct stat status;
    bool plain = strlen(path) < MAXPATHLEN - 1 && php_check_open_basedir_ex(path, 0) == 0 &&
                 stat(path, &status) == 0 && S_ISREG(status.st_mode);
    return plain ? status.st_size : -1;
}

static content read_part(const char *path, off_t from, size_t length)
{
    content read = {0};
    FILE *file = fopen(path, "re");
    if (file) {
        (void)setvbuf(file, NULL, _IONBF, 0);
        read.bytes = pemalloc(length + 1, true);
        read.length = fseeko(file, from, SEEK_SET) == 0 ? fread(read.bytes, 1, length, file) : 0;
        (void)fclose(file);
    }
    return read;
}

static content read_file(const char *path)
{
    off_t size = size_of(path);
    return size >= 0 && (size_t)size <= MAX_FILE_BYTES ? read_part(path, 0, size) : (content){0};
}

/* The archive is the first part of the name that is a file. Reading it, and not the entry, takes no
 * stream, which would move the numbers of the program's own resources on. */
static content read_archive_tail(const char *name)
{
    char path[MAXPATHLEN];
    strlcpy(path, cow_source_path(name), sizeof path);
    for (char *slash; (slash = strrchr(path, '/'));) {
        *slash = '\0';
        off_t size = size_of(path);
        if (size >= 0) {
            return read_part(path, MAX(size - ARCHIVE_TAIL, 0), ARCHIVE_TAIL);
        }
    }
    return (content){0};
}

static content read_phar_entry(const char *name)
{
    /* A program may have put a wrapper of its own under this name. */
    const php_stream_wrapper *wrapper =
        zend_hash_str_find_ptr(php_stream_get_url_stream_wrappers_hash(), ZEND_STRL("phar"));
    bool own = wrapper && wrapper->wops->label && strcmp(wrapper->wops->label, "phar") == 0;
    php_stream *stream = own ? php_stream_open_wrapper(name, "rb", 0, NULL) : NULL;
    php_stream_statbuf status;
    content read = {0};
    if (stream && php_stream_stat(stream, &status) == 0 &&
        (size_t)status.sb.st_size <= MAX_FILE_BYTES) {
        size_t size = status.sb.st_size;
        read.bytes = pemalloc(size + 1, true);
        for (ssize_t got;
             (got = php_stream_read(stream, read.bytes + read.length, size - read.length)) > 0;) {
            read.length += got;
        }
    }
    if (stream) {
        php_stream_close(stream);
    }
    return read;
}

/* Makes each of the three line ends that PHP's scanner counts a line feed. */
static content tidied(content text)
{
    size_t mark = strlen(BYTE_ORDER_MARK);
    if (text.length >= mark && memcmp(text.bytes, BYTE_ORDER_MARK, mark) == 0) {
        text.length -= mark;
        memmove(text.bytes, text.bytes + mark, text.length);
    }
    char *to = text.length > 0 ? memchr(text.bytes, '\r', text.length) : NULL;
    if (to) {
        const char *end = text.bytes + text.length;
        for (const char *from = to; from < end; from++) {
            from += *from == '\r' && from + 1 < end && from[1] == '\n';
            *to++ = *from == '\r' ? '\n' : *from;
        }
        text.length = to - text.bytes;
    }
    while (text.length > 0 && text.bytes[text.length - 1] == '\n') {
        text.length--;
    }
    return text;
}

/* What a file's checksum is taken of. */
static content read_checked_part(const char *name)
{
    return is_in_phar(name) ? read_archive_tail(name) : tidied(read_file(name));
}

static checksum checksum_of(content text)
{
    checksum sum = {0};
    if (text.bytes) {
        snprintf(sum.digits, sizeof sum.digits, "%08x",
                 ~php_crc32_bulk_update(UINT32_MAX, text.bytes, text.length));
    }
    return sum;
}

void cow_write_sources(cow_writer *out, HashTable *files)
{
    size_t total = 0;
    const zend_string *name;
    cow_write_list(out, "sources");
    ZEND_HASH_FOREACH_STR_KEY(files, name) {
        ZEND_ASSERT(name != NULL);
        content text = total < MAX_TOTAL_BYTES ? read_checked_part(ZSTR_VAL(name)) : (content){0};
        checksum sum = checksum_of(text);
        total += text.length;
        pefree(text.bytes, true);

        cow_write_map(out, NULL);
        cow_write_text(out, "file", ZSTR_VAL(name));
        cow_write_text(out, "checksum", sum.digits[0] ? sum.digits : NULL);
        cow_write_end(out);
    }
    ZEND_HASH_FOREACH_END();
    cow_write_end(out);
}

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
static cow_source_file *new_file(cow_source_state state, content text)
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
    content text = read_checked_part(name);
    if (!text.bytes) {
        return new_file(COW_SOURCE_MISSING, text);
    }
    if (expected && strcmp(expected, checksum_of(text).digits) != 0) {
        pefree(text.bytes, true);
        return new_file(COW_SOURCE_CHANGED, (content){0});
    }
    if (is_in_phar(name)) {
        pefree(text.bytes, true);
        text = tidied(read_phar_entry(name));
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
