#include "src/report/json.h"

#include "ext/json/php_json.h"

#define BUFFER_SIZE ((size_t)96 << 10)

/* A key's punctuation, a number, and what put_plain() needs beyond twice its text. */
#define SPARE (2 * COW_DIGITS_ROOM)

#define LONGEST_PLAIN_TEXT 8192
#define LONGEST_PIECE 8192

/* The last byte stays, as it may be a comma too many. */
static zend_never_inline void flush(cow_json_writer *self)
{
    (void)fwrite(self->buffer, 1, (size_t)(self->writer.at - self->buffer) - 1, self->file);
    self->buffer[0] = self->writer.at[-1];
    self->writer.at = self->buffer + 1;
    self->piece = NULL;
}

/* Writes the key, and returns where a value of this size can go. */
static zend_always_inline char *begin(cow_json_writer *self, cow_writer_key key, size_t size)
{
    size_t used = (size_t)(self->writer.at - self->buffer);
    if (UNEXPECTED(used + key.length + size >= BUFFER_SIZE)) {
        flush(self);
    }
    return cow_put_key(self->writer.at, key);
}

static zend_always_inline void end(cow_json_writer *self, char *at)
{
    cow_writer_end_value(&self->writer, at);
}

static void json_count(cow_writer *writer, cow_writer_key key, uint64_t value)
{
    writer->at = cow_put_count(begin((cow_json_writer *)writer, key, 0), value);
}

static void json_flag(cow_writer *writer, cow_writer_key key, bool value)
{
    cow_json_writer *self = (cow_json_writer *)writer;
    end(self, cow_put_bool(begin(self, key, 0), value));
}

/* Takes the value over. */
static void encode(cow_json_writer *self, cow_writer_key key, zval *value)
{
    smart_str text = {0};
    php_json_encode_ex(&text, value,
                       PHP_JSON_INVALID_UTF8_SUBSTITUTE | PHP_JSON_UNESCAPED_SLASHES |
                           PHP_JSON_PRESERVE_ZERO_FRACTION,
                       1);
    for (size_t done = 0, part; done < ZSTR_LEN(text.s); done += part) {
        part = MIN(ZSTR_LEN(text.s) - done, BUFFER_SIZE / 2);
        self->writer.at = mempcpy(begin(self, key, part), ZSTR_VAL(text.s) + done, part);
        key = cow_writer_key_of(NULL);
    }
    end(self, self->writer.at);
    smart_str_free(&text);
    zval_ptr_dtor_nogc(value);
}

typedef signed char bytes __attribute__((vector_size(16)));

/* How many bytes come before the first control character, quote, backslash or non-ASCII byte. */
static zend_always_inline size_t plain_bytes(bytes some)
{
    bytes special = (some < ' ') | (some == '"') | (some == '\\');
    uint64_t halves[2];
    memcpy(halves, &special, sizeof halves);
    if ((halves[0] | halves[1]) == 0) {
        return sizeof some;
    }
#ifdef WORDS_BIGENDIAN
    return (size_t)(halves[0] ? __builtin_clzll(halves[0]) : 64 + __builtin_clzll(halves[1])) / 8;
#else
    return (size_t)(halves[0] ? __builtin_ctzll(halves[0]) : 64 + __builtin_ctzll(halves[1])) / 8;
#endif
}

/* Returns NULL for a text that needs more than its backslashes doubled. */
static char *put_plain(char *at, const char *text, size_t length)
{
    /* Its copy can be read past the end, and stays ahead of what is written. */
    char *from = memcpy(at + length + sizeof(bytes), text, length);
    const char *last = from + length;
    memset(from + length, 0, sizeof(bytes));
    while (true) {
        bytes some;
        memcpy(&some, from, sizeof some);
        memcpy(at, &some, sizeof some);
        size_t plain = plain_bytes(some);
        at += plain;
        from += plain;
        if (plain < sizeof some) {
            if (*from != '\\') {
                return from == last ? at : NULL;
            }
            at = mempcpy(at, "\\\\", 2);
            from++;
        }
    }
}

static bool write_plain(cow_json_writer *self, cow_writer_key key, const char *text, size_t length)
{
    if (length > LONGEST_PLAIN_TEXT) {
        return false;
    }
    char *at = begin(self, key, 2 * length);
    *at = '"';
    if ((at = put_plain(at + 1, text, length))) {
        *at = '"';
        end(self, at + 1);
    }
    return at != NULL;
}

static void json_text(cow_writer *writer, cow_writer_key key, const char *text)
{
    cow_json_writer *self = (cow_json_writer *)writer;
    if (!text) {
        end(self, mempcpy(begin(self, key, 0), "null", 4));
    } else if (!write_plain(self, key, text, strlen(text))) {
        zval value;
        ZVAL_STRING(&value, text);
        encode(self, key, &value);
    }
}

static void json_value(cow_writer *writer, const char *name, zval *value)
{
    cow_json_writer *self = (cow_json_writer *)writer;
    cow_writer_key key = cow_writer_key_of(name);
    if (Z_TYPE_P(value) == IS_STRING &&
        write_plain(self, key, Z_STRVAL_P(value), Z_STRLEN_P(value))) {
        zval_ptr_dtor_nogc(value);
    } else if (Z_TYPE_P(value) == IS_DOUBLE && cow_is_rounded(Z_DVAL_P(value))) {
        writer->at = cow_put_rounded(begin(self, key, 0), Z_DVAL_P(value));
    } else {
        encode(self, key, value);
    }
}

static void json_open(cow_writer *writer, cow_writer_key key, bool list)
{
    cow_json_writer *self = (cow_json_writer *)writer;
    if (writer->depth == 0) {
        writer->at = self->buffer = pemalloc(BUFFER_SIZE + COW_WRITER_KEY + SPARE, true);
        writer->limit = self->buffer + BUFFER_SIZE;
    }
    cow_put_opening(writer, begin(self, key, 0), list);
}

static void json_close(cow_writer *writer)
{
    cow_json_writer *self = (cow_json_writer *)writer;
    cow_put_closing(writer, begin(self, cow_writer_key_of(NULL), 0));
    if (writer->depth == 0) {
        writer->at[-1] = '\n';
        (void)fwrite(self->buffer, 1, (size_t)(writer->at - self->buffer), self->file);
        pefree(self->buffer, true);
        writer->at = writer->limit = NULL;
    }
}

static void json_indexes(cow_writer *writer, cow_writer_key key, const uint32_t *items,
                         size_t count)
{
    cow_json_writer *self = (cow_json_writer *)writer;
    cow_put_opening(writer, begin(self, key, 0), true);
    for (size_t done = 0, part; done < count; done += part) {
        part = MIN(count - done, 256);
        char *at = begin(self, cow_writer_key_of(NULL), part * sizeof "4294967295");
        writer->at = cow_put_counts(at, items + done, part);
    }
    cow_write_end(writer);
}

typedef struct {
    uint32_t length;
    uint32_t file_count;
    const char *files[]; /* and then the text */
} piece;

static bool json_begin_piece(cow_writer *writer, cow_key key)
{
    cow_json_writer *self = (cow_json_writer *)writer;
    const piece *kept = cow_memo_find(self->memo, key);
    if (!kept) {
        self->piece = writer->at;
        self->piece_key = key;
        writer->piece_file_count = 0;
        return true;
    }
    for (uint32_t i = 0; i < kept->file_count; i++) {
        cow_writer_note_source(writer, kept->files[i]);
    }
    writer->at = mempcpy(begin(self, cow_writer_key_of(NULL), kept->length),
                         (const void *)(kept->files + kept->file_count), kept->length);
    return false;
}

static void json_end_piece(cow_writer *writer)
{
    cow_json_writer *self = (cow_json_writer *)writer;
    if (!self->piece || writer->at - self->piece > LONGEST_PIECE ||
        writer->piece_file_count > COW_PIECE_FILES) {
        return;
    }
    size_t length = (size_t)(writer->at - self->piece);
    size_t files_size = writer->piece_file_count * sizeof *writer->piece_files;
    piece *kept = cow_memo_add(self->memo, self->piece_key, sizeof *kept + files_size + length);
    if (kept) {
        kept->length = (uint32_t)length;
        kept->file_count = (uint32_t)writer->piece_file_count;
        memcpy(mempcpy((void *)kept->files, (const void *)writer->piece_files, files_size),
               self->piece, length);
    }
}

cow_json_writer cow_json_writer_into(FILE *file, cow_memo *memo)
{
    bool keeps_pieces = memo && cow_memo_is_current(memo);
    (void)setvbuf(file, NULL, _IONBF, 0);
    return (cow_json_writer){.writer = {.open = json_open,
                                        .close = json_close,
                                        .count = json_count,
                                        .text = json_text,
                                        .flag = json_flag,
                                        .indexes = json_indexes,
                                        .value = json_value,
                                        .begin_piece = keeps_pieces ? json_begin_piece : NULL,
                                        .end_piece = json_end_piece},
                             .file = file,
                             .memo = memo};
}
