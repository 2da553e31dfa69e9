#include "src/summary/parts.h"

/* As wide as "under 0.1 ms". */
#define COLUMN_WIDTH 12

typedef struct {
    const char *key;
    cow_sentence heading;
    void (*format)(smart_str *out, double number);
} column;

static const column label_columns[] = {
    {"requests", COW_SAY_COLUMN_REQUESTS, cow_text_count},
    {"cpu_seconds", COW_SAY_COLUMN_CPU, cow_text_seconds},
    {"avoidable_seconds", COW_SAY_COLUMN_AVOIDABLE, cow_text_seconds},
    {"bytes", COW_SAY_COLUMN_COPIED, cow_text_bytes},
    {"peak_bytes", COW_SAY_COLUMN_PEAK, cow_text_bytes},
    {0},
};

static const column process_columns[] = {
    {"cpu_seconds", COW_SAY_COLUMN_CPU, cow_text_seconds},
    {"bytes", COW_SAY_COLUMN_COPIED, cow_text_bytes},
    {"peak_bytes", COW_SAY_COLUMN_PEAK, cow_text_bytes},
    {0},
};

/* Says a row's figures, or for NULL the headings. */
static void say_cells(cow_screen *screen, const column *columns, const zend_array *row)
{
    for (; columns->key; columns++) {
        smart_str cell = {0};
        if (row && cow_is_number(cow_field(row, columns->key))) {
            columns->format(&cell, cow_field_number(row, columns->key));
        } else {
            cow_say(&cell, row ? COW_SAY_EMPTY_CELL : columns->heading);
        }
        smart_str_0(&cell);
        /* A character such as µ takes two bytes. */
        int width = COLUMN_WIDTH;
        for (const char *at = ZSTR_VAL(cell.s); *at; at++) {
            width += (*at & 0xC0) == 0x80;
        }
        smart_str_append_printf(&screen->words, " %*s", width, ZSTR_VAL(cell.s));
        smart_str_free(&cell);
    }
}

typedef struct {
    const zend_array *row;
    zend_long number;
} ranked;

static int slower_first(const void *first, const void *second)
{
    const ranked *a = first;
    const ranked *b = second;
    double more = cow_field_number(a->row, "cpu_seconds") - cow_field_number(b->row, "cpu_seconds");
    return more != 0 ? (more > 0 ? -1 : 1) : (a->number > b->number) - (a->number < b->number);
}

static int earlier_first(const void *first, const void *second)
{
    const ranked *a = first;
    const ranked *b = second;
    return (a->number > b->number) - (a->number < b->number);
}

typedef void say_name(cow_screen *screen, const ranked *entry);

/* Lists the rows that took most CPU time, in the report's order. */
static void put_table(cow_screen *screen, const char *key, cow_sentence title,
                      const column *columns, say_name *name)
{
    zend_array *list = cow_field_array(screen->report.fields, key);
    size_t count = zend_hash_num_elements(list);
    size_t shown = MIN(count, (size_t)screen->options.top);
    if (count < 2 || shown == 0) {
        return;
    }
    ranked *rows = safe_emalloc(count, sizeof *rows, 0);
    zend_long number = 0;
    const zval *entry;
    ZEND_HASH_FOREACH_VAL(list, entry) {
        rows[number] = (ranked){cow_as_array(entry), number + 1};
        number++;
    }
    ZEND_HASH_FOREACH_END();
    qsort(rows, count, sizeof *rows, slower_first);
    qsort(rows, shown, sizeof *rows, earlier_first);

    cow_screen_gap(screen);
    cow_screen_line(screen, COW_BOLD, title);
    say_cells(screen, columns, NULL);
    cow_screen_end_line(screen, COW_DIM);
    double rest = 0;
    for (size_t i = 0; i < count; i++) {
        if (i < shown) {
            say_cells(screen, columns, rows[i].row);
            name(screen, &rows[i]);
            cow_screen_end_line(screen, COW_PLAIN);
        } else {
            rest += cow_field_number(rows[i].row, "cpu_seconds");
        }
    }
    cow_screen_line(screen, COW_PLAIN, COW_SAY_SMALLER_ROWS, COW_COUNT("count", count - shown),
                    COW_SECONDS("seconds", rest));
    cow_screen_gap(screen);
    efree(rows);
}

static void say_label(cow_screen *screen, const ranked *entry)
{
    cow_say(&screen->words, COW_SAY_LABEL_ROW, COW_FIELD(entry->row, "label"),
            COW_FLAG("others", cow_field_flag(entry->row, "others")));
}

static void say_process(cow_screen *screen, const ranked *entry)
{
    const zend_array *row = entry->row;
    const zend_string *script = cow_field_text(row, "script");
    bool is_child = cow_is_number(cow_field(row, "parent"));
    bool ended_well = cow_field_is(row, "outcome", "completed") ||
                      cow_field_is(row, "outcome", "exit") || cow_field_is(row, "outcome", "exec");
    cow_say(&screen->words, COW_SAY_PROCESS_ROW, COW_DIGITS("number", entry->number),
            COW_STRING("script", script
                                     ? cow_project_file_named(screen->report.project, script)->brief
                                     : NULL),
            COW_DIGITS("parent", is_child ? cow_field_number(row, "parent") + 1 : 0),
            COW_STRING("outcome", ended_well ? NULL : cow_field_text(row, "outcome")));
}

void cow_screen_labels(cow_screen *screen)
{
    put_table(screen, "labels", COW_SAY_LABELS, label_columns, say_label);
}

void cow_screen_processes(cow_screen *screen)
{
    put_table(screen, "processes", COW_SAY_PROCESSES, process_columns, say_process);
}

void cow_say_unseen(smart_str *out, const cow_loaded *report)
{
    const zend_array *run = cow_field_array(report->fields, "run");
    double unseen = cow_field_number(run, "unseen_cpu_seconds");
    if (unseen > cow_field_number(run, "cpu_seconds")) {
        cow_say(out, COW_SAY_MOSTLY_UNSEEN, COW_SECONDS("seconds", unseen));
    }
}

cow_argument cow_processes_argument(const cow_loaded *report)
{
    uint32_t count = zend_hash_num_elements(cow_field_array(report->fields, "processes"));
    return COW_FLAG("processes", count == report->figures.requests);
}
