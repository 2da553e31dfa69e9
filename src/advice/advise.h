/* How a rule gives its advice: a remedy, its operands, and the conditions that it can establish. */

#ifndef COW_ADVICE_ADVISE_H
#define COW_ADVICE_ADVISE_H

#include "src/advice/facts.h"

/* Chooses the remedy, with all of its conditions open. Each of these three returns true, so that a
 * rule can end with it. */
bool cow_advise(cow_facts *facts, cow_remedy_kind kind);

/* Drops conditions if they are `known` from the shape of the code. */
bool cow_establish(cow_facts *facts, cow_conditions conditions, bool known);

/* Drops each of these conditions for as long as every copy passes its check; see checks.h. */
bool cow_establish_by_checks(cow_facts *facts, cow_conditions conditions);

/* Drops conditions for as long as every copy passes all of some other checks. */
void cow_establish_through(cow_facts *facts, cow_conditions conditions, cow_conditions checks);

/* Names a node of a frame: as PHP if it is a place, else as the result of a call, else by its type.
 */
void cow_advise_node_of(cow_facts *facts, cow_role role, const cow_point *at, const cow_node *node);

/* The same in the frame that makes the copy. */
void cow_advise_node(cow_facts *facts, cow_role role, const cow_node *node);

/* Gives a role a name of one part. */
void cow_advise_part(cow_facts *facts, cow_role role, cow_part_kind kind, const char *text);

/* Names a holder, or none for NULL. With `outer`, names the closure, generator or exception itself,
 * and not the part of it that holds the value. */
void cow_advise_holder(cow_facts *facts, cow_role role, const cow_holder *holder, bool outer);

void cow_advise_function(cow_facts *facts, cow_role role, const zend_function *function);

/* Gives a role the line of a step. Returns false, giving none, if it has no line. */
bool cow_advise_step(cow_facts *facts, cow_role role, const cow_point *at, uint32_t step);

#endif
