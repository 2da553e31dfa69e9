/* Tells the user's own files from libraries, and names files as people read them. */

#ifndef COW_SUMMARY_PROJECT_H
#define COW_SUMMARY_PROJECT_H

#include "php.h"

typedef struct cow_project cow_project;

typedef struct {
    bool library; /* under a Composer vendor folder or PHP's own, in a phar, or a framework's cache
                   */
    zend_string *path;  /* from the run's root, from the vendor folder or from the phar's name */
    zend_string *brief; /* the same, less the middle of a long path in a library */
} cow_project_file;

/* `root` may be NULL, and must outlive the project. */
cow_project *cow_project_new(const zend_string *root);
void cow_project_free(cow_project *project);

/* Lasts as long as the project. */
const cow_project_file *cow_project_file_named(cow_project *project, const zend_string *name);

#endif
