#include "src/report/english.h"

static const char *const templates[] = {
#define COW_SENTENCE(name, template) template,
#include "src/report/english/all.def"
#undef COW_SENTENCE
};

cow_argument cow_string_argument(const char *name, const zend_string *text)
{
    return (cow_argument){
        .name = name, .text = text ? ZSTR_VAL(text) : NULL, .length = text ? ZSTR_LEN(text) : 0};
}

/* An argument that was left out reads as the end of the list, which holds nothing. */
static const cow_argument *find(const cow_argument *arguments, const char *name, size_t length)
{
    while (arguments->name &&
           (arguments->name[0] != name[0] || strncmp(arguments->name, name, length) != 0 ||
            arguments->name[length] != '\0')) {
        arguments++;
    }
    return arguments;
}

static bool is_given(const cow_argument *argument)
{
    return argument->number != 0 || argument->length > 0 || (argument->text && argument->text[0]);
}

/* The first `mark` that is outside any further braces, or `end`. */
static const char *next_mark(const char *at, const char *end, char mark)
{
    for (int depth = 0; at < end && (depth > 0 || *at != mark); at++) {
        depth += (*at == '{') - (*at == '}');
    }
    return at;
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the braces of a template
static void expand(smart_str *out, const char *at, const char *end, const cow_argument *arguments)
{
    while (at < end) {
        size_t length = *at == '{' ? strspn(at + 1, "abcdefghijklmnopqrstuvwxyz0123456789_") : 0;
        const char *mark = at + 1 + length;
        if (length == 0 || !strchr("}|?!", *mark)) {
            const char *brace = memchr(at + 1, '{', (size_t)(end - at - 1));
            brace = brace ? brace : end;
            smart_str_appendl(out, at, (size_t)(brace - at));
            at = brace;
            continue;
        }
        const cow_argument *argument = find(arguments, at + 1, length);
        const char *close = next_mark(mark, end, '}');
        if (*mark == '|') {
            const char *bar = next_mark(mark + 1, close, '|');
            bool one = argument->number == 1;
            expand(out, one ? mark + 1 : bar + 1, one ? bar : close, arguments);
        } else if (*mark != '}') {
            expand(out, is_given(argument) == (*mark == '?') ? mark + 1 : close, close, arguments);
        } else if (argument->format) {
            argument->format(out, argument->number);
        } else if (argument->text) {
            smart_str_appendl(out, argument->text,
                              argument->length ? argument->length : strlen(argument->text));
        }
        at = close + 1;
    }
}

void cow_say_with(smart_str *out, cow_sentence sentence, const cow_argument *arguments)
{
    const char *template = templates[sentence];
    expand(out, template, template + strlen(template), arguments);
}
