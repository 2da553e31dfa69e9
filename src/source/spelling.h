/* Writes places as PHP, such as `$this->rows[$id]` or `$page->{'a-b'}`.
 *
 * Opcodes have lost brackets, `?->` and namespaces, so no expression is written: dots stand for it,
 * and for any text that text.h does not let pass. */

#ifndef COW_SOURCE_SPELLING_H
#define COW_SOURCE_SPELLING_H

#include "src/source/body.h"

#define COW_PHRASE_SIZE 200

/* A short text built on the stack, so that a hook touches none of the program's memory. Begin with
 * cow_phrase_clear(). Every function here appends. */
typedef struct {
    size_t length;
    char text[COW_PHRASE_SIZE];
} cow_phrase;

static inline void cow_phrase_clear(cow_phrase *phrase)
{
    phrase->length = 0;
    phrase->text[0] = '\0';
}

/* Appends as much as fits. */
void cow_phrase_add(cow_phrase *phrase, const char *text);

/* `$name`, `->name` and `['key']` or `[3]`. For NULL, which stands for what is the program's data:
 * `${...}`, `->{...}` and `[...]`. A property's name may be mangled. */
void cow_spell_variable(cow_phrase *out, const zend_string *name);
void cow_spell_property(cow_phrase *out, const zend_string *name);
void cow_spell_key(cow_phrase *out, const zval *key);

/* For a node of the point's function. */
void cow_spell(cow_phrase *out, const cow_point *point, const cow_node *node);

/* Whether the source has a name for the node: it is a place, `$this`, `$GLOBALS` or a constant, or
 * an element of one. */
bool cow_is_named(const cow_node *node);

/* The name of the function or method that a call names, without its namespace or class. NULL if it
 * is worked out at run time, or may not be shown. */
const char *cow_call_name(const cow_point *point, const cow_node *call);

/* The place that the result of an opline is on its way into, also as a part of a longer string or
 * of an array. Returns false, appending nothing, if there is none. */
bool cow_spell_destination(cow_phrase *out, const zend_op_array *code, const zend_op *opline);

#endif
