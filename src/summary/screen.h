/* The text of a summary while it is being made. Whatever is put on it is made safe for a terminal.
 */

#ifndef COW_SUMMARY_SCREEN_H
#define COW_SUMMARY_SCREEN_H

#include "src/summary/loaded.h"
#include "src/summary/lines.h"

#define COW_SUMMARY_TOP 10

typedef struct {
    zend_long top; /* how many sites to list, and at most as many findings */
    cow_sort sort; /* by time, needed sites are folded away */
    bool derived;  /* whether to list derived sites. The verdict counts them either way. */
    bool colour;
} cow_summary_options;

/* Numbered as in a terminal's SGR sequences. */
typedef enum {
    COW_PLAIN = 0,
    COW_BOLD = 1,
    COW_DIM = 2,
    COW_YELLOW = 33,
    COW_CYAN = 36,
} cow_style;

typedef struct {
    cow_summary_options options;
    cow_loaded report;
    cow_sources sources;
    smart_str words; /* said, and not yet put on the screen */
    smart_str text;
    bool wants_gap;
} cow_screen;

/* Puts `words` on the screen, as a part of a line or as its end. An empty line is left out. */
void cow_screen_put(cow_screen *screen, cow_style style);
void cow_screen_end_line(cow_screen *screen, cow_style style);

/* cow_screen_line(screen, COW_BOLD, COW_SAY_..., arguments...) */
#define cow_screen_line(screen, style, ...)                                                        \
    (cow_say(&(screen)->words, __VA_ARGS__), cow_screen_end_line(screen, style))

/* Leaves a blank line before whatever comes next, if anything does. */
void cow_screen_gap(cow_screen *screen);

/* Ends a line with a row's file, line, function and source. */
void cow_screen_place(cow_screen *screen, const zend_array *row);

/* The sections. */
void cow_screen_sites(cow_screen *screen);
void cow_screen_memory(cow_screen *screen);

#endif
