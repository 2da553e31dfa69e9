/* Tells the user's own files from libraries, and names files as people read them. */

#ifndef COW_SUMMARY_PROJECT_H
#define COW_SUMMARY_PROJECT_H

#include "php.h"

typedef struct cow_project cow_project;

typedef struct {
    bool library; /* a dependency, an installed tool, a phar or generated code */
    zend_string
        *path; /* from the project's folder, from the vendor folder or from the phar's name */
    zend_string *brief; /* the same, less the middle of a long path in a library */
} cow_project_file;

/* Reads the report's `run` and `sources`. */
cow_project *cow_project_new(const zend_array *report);
void cow_project_free(cow_project *project);

/* Lasts as long as the project. */
const cow_project_file *cow_project_file_named(cow_project *project, const zend_string *name);

#endif
