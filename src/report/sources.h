/* The traced program's source files: their text, and their checksums in a report.
 *
 * Only regular files inside open_basedir are read, and entries of a phar through PHP's own wrapper,
 * so no PHP code runs. A checksum ignores what editors change unasked: the kind of line ending, a
 * byte order mark, and line ends at the end of the file. */

#ifndef COW_REPORT_SOURCES_H
#define COW_REPORT_SOURCES_H

#include "src/report/writer.h"

/* A file's name less `phar://`. */
const char *cow_source_path(const char *name);

/* Writes `sources` for the files whose names the table's entries point to. Opens no stream of
 * PHP's. */
void cow_write_sources(cow_writer *out, const cow_table *files);

typedef struct {
    char *bytes; /* persistent, and the caller's to free; NULL if the file could not be read */
    size_t length;
} cow_file_text;

typedef struct {
    char digits[sizeof "ffffffff"]; /* empty if the file could not be read */
} cow_checksum;

/* What a file's checksum is taken of: its text, or the end of the phar that it is in. */
cow_file_text cow_source_checked_part(const char *name);
cow_checksum cow_checksum_of(cow_file_text text);

/* A file's text, with line feeds for its line ends. For an entry of a phar it opens a stream. */
cow_file_text cow_source_text(const char *name);

#endif
