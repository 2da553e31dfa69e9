/* Compares variables and holders by how they are spelled, such as `$this->rows[$id]`. */

#ifndef COW_DIAGNOSE_SPELLING_H
#define COW_DIAGNOSE_SPELLING_H

#include "src/diagnose/phrase.h"

/* The last variable or property that a path names outside its keys: `rows` in `$this->rows[$id]`.
 */
typedef struct {
    const char *path;
    const char *name;
    size_t length;
    bool is_property;
} cow_stem;

static inline cow_stem cow_stem_of(const char *path)
{
    cow_stem stem = {path, path, 0, false};
    int depth = 0;
    for (const char *at = path; *at; at++) {
        depth += (*at == '[' || *at == '(') - (*at == ']' || *at == ')');
        if (depth == 0 && (*at == '$' || *at == '>')) {
            stem = (cow_stem){path, at + 1, strcspn(at + 1, "[- "), *at == '>'};
        }
    }
    return stem;
}

static inline bool cow_stems_match(cow_stem a, cow_stem b)
{
    return a.length > 0 && a.length == b.length && memcmp(a.name, b.name, a.length) == 0;
}

/* Whether both are spelled alike up to the end of their stems. */
static inline bool cow_stems_share_path(cow_stem a, cow_stem b)
{
    return cow_stems_match(a, b) && a.name - a.path == b.name - b.path &&
           memcmp(a.path, b.path, (size_t)(a.name - a.path)) == 0;
}

/* Dots stand for a key or a name that was left out, so two spellings with dots may differ. */
static inline bool cow_is_same_place(const cow_phrase *a, const cow_phrase *b)
{
    return cow_phrase_equals(a, b->text) && !strstr(a->text, "...");
}

static inline bool cow_names_property(const cow_phrase *path)
{
    cow_stem stem = cow_stem_of(path->text);
    return stem.is_property || memchr(path->text, ':', (size_t)(stem.name - stem.path)) ||
           memchr(path->text, '>', (size_t)(stem.name - stem.path));
}

/* A function's or method's name without its namespace. */
static inline const char *cow_unqualified(const char *name)
{
    const char *separator = strrchr(name, '\\');
    return separator ? separator + 1 : name;
}

#endif
