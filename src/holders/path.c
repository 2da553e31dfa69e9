#include "src/holders/path.h"

#include <stdbool.h>
#include <string.h>

typedef struct {
    const char *at;
    const char *end;
} cursor;

static const cow_path_part invalid = {COW_PATH_INVALID, NULL, 0};

static bool accept(cursor *input, const char *text)
{
    size_t length = strlen(text);
    if ((size_t)(input->end - input->at) < length || memcmp(input->at, text, length) != 0) {
        return false;
    }
    input->at += length;
    return true;
}

static bool is_name_byte(unsigned char byte)
{
    return byte == '_' || byte >= 0x80 || (byte >= '0' && byte <= '9') ||
           ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z');
}

/* Takes the name at the cursor. The part begins at `start`. */
static cow_path_part name(cursor *input, const char *start, cow_path_kind kind)
{
    const char *first = input->at;
    while (input->at < input->end && is_name_byte((unsigned char)*input->at)) {
        input->at++;
    }
    return input->at == first ? invalid : (cow_path_part){kind, start, (size_t)(input->at - start)};
}

static cow_path_part key(cursor *input)
{
    const char *start = input->at;
    if (accept(input, "$")) {
        return name(input, input->at, COW_PATH_KEY_VARIABLE);
    }
    if (!accept(input, "'") && !accept(input, "\"")) {
        accept(input, "-");
        return name(input, start, COW_PATH_KEY);
    }
    const char *close = memchr(input->at, *start, (size_t)(input->end - input->at));
    if (!close) {
        return invalid;
    }
    input->at = close + 1;
    return (cow_path_part){COW_PATH_KEY, start + 1, (size_t)(close - start - 1)};
}

cow_path_part cow_path_next(const char *path, size_t size, size_t *offset)
{
    cursor input = {path + *offset, path + size};
    cow_path_part part = invalid;
    if (*offset == 0) {
        accept(&input, "$");
        part = name(&input, input.at, COW_PATH_VARIABLE);
    } else if (input.at == input.end) {
        part.kind = COW_PATH_END;
    } else if (accept(&input, "->")) {
        part = name(&input, input.at, COW_PATH_PROPERTY);
    } else if (accept(&input, "[")) {
        part = key(&input);
        part = accept(&input, "]") ? part : invalid;
    }
    *offset = (size_t)(input.at - path);
    return part;
}
