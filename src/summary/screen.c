#include "src/summary/screen.h"

#define SOURCE_WIDTH 160

void cow_screen_put(cow_screen *screen, cow_style style)
{
    zend_string *words = screen->words.s;
    if (!words || ZSTR_LEN(words) == 0) {
        return;
    }
    bool paints = screen->options.colour && style != COW_PLAIN;
    smart_str_appends(&screen->text, screen->wants_gap ? "\n" : "");
    screen->wants_gap = false;
    if (paints) {
        smart_str_append_printf(&screen->text, "\033[%dm", style);
    }
    cow_text_foreign(&screen->text, ZSTR_VAL(words), ZSTR_LEN(words));
    smart_str_appends(&screen->text, paints ? "\033[0m" : "");
    ZSTR_LEN(words) = 0;
}

void cow_screen_end_line(cow_screen *screen, cow_style style)
{
    cow_screen_put(screen, style);
    const zend_string *text = screen->text.s;
    if (text && ZSTR_VAL(text)[ZSTR_LEN(text) - 1] != '\n') {
        smart_str_appendc(&screen->text, '\n');
    }
}

void cow_screen_gap(cow_screen *screen)
{
    screen->wants_gap = true;
}

static void say_source(cow_screen *screen, const zend_array *row)
{
    const cow_source_file *file = cow_sources_file(&screen->sources, cow_field_text(row, "file"));
    double number = cow_field_number(row, "line");
    if (file->state == COW_SOURCE_CHANGED) {
        cow_say(&screen->words, COW_SAY_SOURCE_CHANGED);
    } else if (number >= 1 && number <= file->line_count) {
        size_t length;
        const char *line = cow_source_line(file, (uint32_t)number, &length);
        for (; length > 0 && (*line == ' ' || *line == '\t'); length--) {
            line++;
        }
        size_t shown = cow_text_first_characters(line, length, SOURCE_WIDTH);
        cow_argument source = {.name = "source", .text = shown > 0 ? line : NULL, .length = shown};
        cow_say(&screen->words, COW_SAY_SOURCE, source, COW_FLAG("cut", shown < length));
    }
}

void cow_screen_place(cow_screen *screen, const zend_array *row)
{
    cow_screen_put(screen, COW_PLAIN);
    cow_say(&screen->words, COW_SAY_PLACE, COW_PLACE(&screen->report, row));
    cow_screen_put(screen, COW_CYAN);
    cow_say(&screen->words, COW_SAY_IN_FUNCTION, cow_function_argument(row));
    say_source(screen, row);
    cow_screen_end_line(screen, COW_PLAIN);
}
