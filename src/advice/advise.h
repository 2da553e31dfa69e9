/* How a rule gives its advice: a variant, and the terms that are its arguments. */

#ifndef COW_ADVICE_ADVISE_H
#define COW_ADVICE_ADVISE_H

#include "src/advice/facts.h"
#include "src/source/spelling.h"

/* Chooses the variant. Returns true, so that a rule can end with it. */
bool cow_advise(cow_facts *facts, cow_advice advice, bool proved);

/* Names a node: as PHP if it is a place, else as the result of a call, else by its type. Returns
 * whether that is PHP which can be written as it stands. */
bool cow_advise_node(cow_facts *facts, cow_role role, const cow_node *node);

/* The same for a node of another frame, saying whose it is. */
bool cow_advise_node_of(cow_facts *facts, cow_role role, const cow_point *at, const cow_node *node);

/* Names a holder, saying whose it is if it is not the writer's. With `outer`, names the closure,
 * generator or exception itself, and not the part of it that holds the value. */
void cow_advise_holder(cow_facts *facts, const cow_holder *holder, bool outer);

/* Appends a function to a list of them. Returns false if there is no room. */
bool cow_advise_function(const cow_facts *facts, cow_term *list, const zend_function *function);

/* Gives a role the function that a frame runs. */
void cow_advise_frame(cow_facts *facts, cow_role role, const zend_execute_data *frame);

/* Gives COW_ROLE_CODE a piece of PHP. In `pattern`, `@` is the next of `nodes`; so is `~`, but as
 * `$more` if it is long or cannot be read back; `#k` and `#v` are variables for a key and a value
 * that the function does not use yet. Returns false, giving none, if it would not be valid PHP. */
bool cow_advise_code(cow_facts *facts, const char *pattern, const cow_node *const *nodes);

#define COW_NODES(...) ((const cow_node *const[]){__VA_ARGS__})

#endif
