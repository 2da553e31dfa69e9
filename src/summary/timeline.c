#include "src/summary/findings.h"

#define COLUMNS 32
#define LEVELS 8

static const char *const blocks[LEVELS] = {"▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};

static size_t column_of(double seconds, double end)
{
    return (size_t)MIN(seconds / end * COLUMNS, COLUMNS - 1);
}

/* A point's `high` may have been reached at any time since the point before. It is drawn where its
 * interval ends on the way up, and where it begins on the way down. */
void cow_screen_timeline(cow_screen *screen, const zend_array *memory)
{
    zend_array *points = cow_field_array(memory, "timeline");
    double highs[COLUMNS] = {0};
    double end = 0;
    double top = 0;
    double first = -1;
    const zval *entry;
    ZEND_HASH_FOREACH_VAL(points, entry) {
        end = MAX(end, cow_field_number(cow_as_array(entry), "cpu_seconds"));
        top = MAX(top, cow_field_number(cow_as_array(entry), "high"));
    }
    ZEND_HASH_FOREACH_END();
    if (zend_hash_num_elements(points) < 3 || end <= 0 || top <= 0) {
        return;
    }
    size_t from = 0;
    double before = 0;
    ZEND_HASH_FOREACH_VAL(points, entry) {
        double high = cow_field_number(cow_as_array(entry), "high");
        size_t to = column_of(cow_field_number(cow_as_array(entry), "cpu_seconds"), end);
        for (size_t column = from + 1; column < to; column++) {
            highs[column] = MIN(high, before);
        }
        highs[to] = MAX(highs[to], high);
        first = first < 0 ? high : first;
        before = high;
        from = to;
    }
    ZEND_HASH_FOREACH_END();

    smart_str line = {0};
    for (size_t column = 0; column < COLUMNS; column++) {
        smart_str_appends(&line, blocks[(size_t)MIN(highs[column] / top * LEVELS, LEVELS - 1)]);
    }
    cow_screen_line(screen, COW_PLAIN, COW_SAY_TIMELINE, COW_BYTES("first", first),
                    COW_STRING("blocks", line.s), COW_BYTES("top", top),
                    COW_SECONDS("seconds", end));
    smart_str_free(&line);
}
