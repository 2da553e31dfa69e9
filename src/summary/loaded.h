/* A report as an array that may have come from anywhere, made ready to be put into words. */

#ifndef COW_SUMMARY_LOADED_H
#define COW_SUMMARY_LOADED_H

#include "src/report/english.h"
#include "src/summary/fields.h"
#include "src/summary/project.h"
#include "src/summary/ranking.h"

typedef struct {
    const zend_array *fields;
    cow_figures figures;
    cow_ranking by_time;
    cow_project *project;
} cow_loaded;

/* `report` must outlive the result. */
cow_loaded cow_load(const zend_array *report);
void cow_loaded_free(cow_loaded *report);

/* The arguments `file` and `line` of a sentence, from any row that has those keys. The file has its
 * brief name. */
#define COW_PLACE(report, row)                                                                     \
    cow_file_argument(report, row), COW_DIGITS("line", cow_field_number(row, "line"))
cow_argument cow_file_argument(const cow_loaded *report, const zend_array *row);

/* Whether a row that has the key `file` is not in the user's own code. */
bool cow_is_in_library(const cow_loaded *report, const zend_array *row);

/* Whether compiled code is the largest retainer, in a run without opcache. */
bool cow_is_mostly_compiled_code(const cow_loaded *report);

/* The argument `function`, which is not given for top-level code. A long name loses its namespace.
 */
cow_argument cow_function_argument(const zend_array *row);

/* The argument `builtin`, which is given if a built-in made a site's copies. */
cow_argument cow_builtin_argument(const zend_array *site);

/* An argument named for a row's key. */
#define COW_FIELD(row, key) COW_STRING(key, cow_field_text(row, key))

#endif
