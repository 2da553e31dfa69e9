#include "src/report/sources.h"

#include "ext/standard/crc32.h"
#include "src/record/table.h"

#include <stdatomic.h>
#include <sys/stat.h>
#include <time.h>

#define MAX_FILE_BYTES ((size_t)16 << 20)
/* What one report reads for its checksums. */
#define MAX_TOTAL_BYTES ((size_t)64 << 20)
/* A phar ends with a signature of all that it holds. */
#define ARCHIVE_TAIL 4096

/* A file that changed this recently could change again within the grain of its time stamps. */
#define SETTLED_SECONDS 2
#define KNOWN_BITS 13

#define PHAR "phar://"
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

static bool is_in_phar(const char *name)
{
    return strncmp(name, PHAR, strlen(PHAR)) == 0;
}

const char *cow_source_path(const char *name)
{
    return is_in_phar(name) ? name + strlen(PHAR) : name;
}

/* Whether it is a regular file that the program may read. */
static bool is_plain(const char *path, struct stat *status)
{
    return strlen(path) < MAXPATHLEN - 1 && php_check_open_basedir_ex(path, 0) == 0 &&
           stat(path, status) == 0 && S_ISREG(status->st_mode);
}

/* The size of such a file; else -1. */
static off_t size_of(const char *path)
{
    struct stat status;
    return is_plain(path, &status) ? status.st_size : -1;
}

static cow_file_text read_part(const char *path, off_t from, size_t length)
{
    cow_file_text read = {0};
    FILE *file = fopen(path, "re");
    if (file) {
        (void)setvbuf(file, NULL, _IONBF, 0);
        read.bytes = pemalloc(length + 1, true);
        read.length = fseeko(file, from, SEEK_SET) == 0 ? fread(read.bytes, 1, length, file) : 0;
        (void)fclose(file);
    }
    return read;
}

static cow_file_text read_file(const char *path)
{
    off_t size = size_of(path);
    return size >= 0 && (size_t)size <= MAX_FILE_BYTES ? read_part(path, 0, size)
                                                       : (cow_file_text){0};
}

/* The archive is the first part of the name that is a file. Reading it, and not the entry, takes no
 * stream, which would move the numbers of the program's own resources on. */
static cow_file_text read_archive_tail(const char *name)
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
    return (cow_file_text){0};
}

static cow_file_text read_phar_entry(const char *name)
{
    /* A program may have put a wrapper of its own under this name. */
    const php_stream_wrapper *wrapper =
        zend_hash_str_find_ptr(php_stream_get_url_stream_wrappers_hash(), ZEND_STRL("phar"));
    bool own = wrapper && wrapper->wops->label && strcmp(wrapper->wops->label, "phar") == 0;
    php_stream *stream = own ? php_stream_open_wrapper(name, "rb", 0, NULL) : NULL;
    php_stream_statbuf status;
    cow_file_text read = {0};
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
static cow_file_text tidied(cow_file_text text)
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
cow_file_text cow_source_checked_part(const char *name)
{
    return is_in_phar(name) ? read_archive_tail(name) : tidied(read_file(name));
}

static uint32_t crc_of(cow_file_text text)
{
    return ~php_crc32_bulk_update(UINT32_MAX, text.bytes, text.length);
}

static cow_checksum in_digits(uint32_t crc)
{
    cow_checksum sum = {0};
    for (size_t i = sizeof sum.digits - 1; i-- > 0; crc >>= 4) {
        sum.digits[i] = "0123456789abcdef"[crc & 15];
    }
    return sum;
}

cow_checksum cow_checksum_of(cow_file_text text)
{
    return text.bytes ? in_digits(crc_of(text)) : (cow_checksum){0};
}

/* A worker names the same files in each report, so it keeps their checksums. Threads share the
 * table without a lock: an entry that is half written does not match. */
static struct {
    _Atomic uint64_t value; /* the text's length, above its CRC */
    _Atomic uint64_t check; /* that, XOR the version of its file or code */
} known[1U << KNOWN_BITS];

/* Differs after any change to the file, as no program can set its ctime. 0 if that is not sure. */
static cow_key version_of_file(const char *name)
{
    struct stat file;
    if (is_in_phar(name) || !is_plain(name, &file) ||
        file.st_ctime > time(NULL) - SETTLED_SECONDS) {
        return 0;
    }
    const uint64_t words[] = {file.st_dev,
                              file.st_ino,
                              (uint64_t)file.st_size,
                              (uint64_t)file.st_mtim.tv_sec,
                              (uint64_t)file.st_mtim.tv_nsec,
                              (uint64_t)file.st_ctim.tv_sec,
                              (uint64_t)file.st_ctim.tv_nsec};
    cow_key version = 0;
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
        version = cow_key_add(version, words[i]);
    }
    return version;
}

static bool recall(cow_key version, uint64_t *value)
{
    size_t slot = version >> (64 - KNOWN_BITS);
    *value = known[slot].value;
    return version != 0 && (known[slot].check ^ *value) == version;
}

static void remember(cow_key version, uint64_t value)
{
    size_t slot = version >> (64 - KNOWN_BITS);
    known[slot].value = value;
    known[slot].check = value ^ version;
}

static bool check_file(const char *name, uint64_t *value)
{
    cow_key version = version_of_file(name);
    if (recall(version, value)) {
        return true;
    }
    cow_file_text text = cow_source_checked_part(name);
    if (!text.bytes) {
        return false;
    }
    *value = (uint64_t)text.length << 32 | crc_of(text);
    pefree(text.bytes, true);
    remember(version, *value);
    return true;
}

/* Adds the length of the text to `total`. Returns whether the file has a checksum. */
static bool write_source(cow_writer *out, const char *name, size_t *total)
{
    uint64_t value = 0;
    bool checked = *total < MAX_TOTAL_BYTES && check_file(name, &value);
    cow_checksum sum = in_digits((uint32_t)value);
    *total += value >> 32;
    cow_write_map(out, NULL);
    cow_write_text(out, "file", name);
    cow_write_text(out, "checksum", checked ? sum.digits : NULL);
    cow_write_end(out);
    return checked;
}

void cow_write_sources(cow_writer *out, const cow_table *files)
{
    size_t total = 0;
    bool confined = PG(open_basedir) && *PG(open_basedir);
    const char *const *name;
    cow_write_list(out, "sources");
    COW_TABLE_EACH(files, name) {
        /* While a server runs the same code, the checksum that it has is that of the code. */
        bool allowed = !confined || php_check_open_basedir_ex(cow_source_path(*name), 0) == 0;
        cow_key key = cow_key_add(cow_memo_key(COW_MEMO_SOURCE_TEXT, (uintptr_t)*name), allowed);
        if (cow_write_begin_piece(out, key) && write_source(out, *name, &total) && allowed) {
            cow_write_end_piece(out);
        }
    }
    ZEND_HASH_FOREACH_END();
    cow_write_end(out);
}

cow_file_text cow_source_text(const char *name)
{
    return tidied(is_in_phar(name) ? read_phar_entry(name) : read_file(name));
}
