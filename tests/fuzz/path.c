/* Holds the parser of cowtrace_inspect()'s argument against its grammar as a regular expression. */

#include "src/holders/path.h"

#include <assert.h>
#include <regex.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

#define NAME "[A-Za-z0-9_\x80-\xff]+"
#define GRAMMAR "^\\$?" NAME "(->" NAME "|\\[([-$]?" NAME "|'[^']*'|\"[^\"]*\")])*$"

static bool is_grammatical(const uint8_t *path, size_t size)
{
    static regex_t grammar;
    if (grammar.re_nsub == 0 && regcomp(&grammar, GRAMMAR, REG_EXTENDED | REG_NOSUB) != 0) {
        abort();
    }
    /* A C string cannot hold a zero byte, so another control character stands in. */
    char *text = calloc(size + 1, 1);
    for (size_t i = 0; i < size; i++) {
        text[i] = (char)(path[i] ? path[i] : 1);
    }
    bool matches = regexec(&grammar, text, 0, NULL, 0) == 0;
    free(text);
    return matches;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *path = (const char *)data;
    for (size_t offset = 0;;) {
        size_t start = offset;
        cow_path_part part = cow_path_next(path, size, &offset);
        assert(offset <= size);
        if (part.kind == COW_PATH_END || part.kind == COW_PATH_INVALID) {
            assert((part.kind == COW_PATH_END) == is_grammatical(data, size));
            return 0;
        }
        assert(offset > start && (part.kind == COW_PATH_VARIABLE) == (start == 0));
        assert(part.text >= path + start && part.text + part.length <= path + offset);
    }
}
