/* The rules of the table in causes.c. Each says whether it applies to the facts. If so it chooses a
 * remedy, and establishes those of its conditions that it can. */

#ifndef COW_ADVICE_RULES_H
#define COW_ADVICE_RULES_H

#include "src/advice/advise.h"

/* rules_arguments.c: the value came in through by-value parameters. */
bool cow_rule_round_trip(cow_facts *facts);
bool cow_rule_round_trip_through_getter(cow_facts *facts);
bool cow_rule_argument(cow_facts *facts);
bool cow_rule_reduce(cow_facts *facts);

/* rules_write_back.c: it was taken out of a place, and is put back. */
bool cow_rule_loop_write_back(cow_facts *facts);
bool cow_rule_guarded_write_back(cow_facts *facts);
bool cow_rule_property_write_back(cow_facts *facts);
bool cow_rule_write_back(cow_facts *facts);
bool cow_rule_getter_and_setter(cow_facts *facts);

/* rules_holders.c: what the other holder is, and whether it is read again. */
bool cow_rule_literal(cow_facts *facts);
bool cow_rule_self_insert(cow_facts *facts);
bool cow_rule_drained(cow_facts *facts);
bool cow_rule_backtrace(cow_facts *facts);
bool cow_rule_own_capture(cow_facts *facts);
bool cow_rule_closure(cow_facts *facts);
bool cow_rule_suspended(cow_facts *facts);
bool cow_rule_sibling_rows(cow_facts *facts);
bool cow_rule_clone(cow_facts *facts);
bool cow_rule_template(cow_facts *facts);
bool cow_rule_pending(cow_facts *facts);
bool cow_rule_changed_copy(cow_facts *facts);
bool cow_rule_snapshot(cow_facts *facts);
bool cow_rule_sort(cow_facts *facts);
bool cow_rule_any_holder(cow_facts *facts); /* always applies */

/* rules_release.c: the other holders' own code does not read them again. */
bool cow_rule_release(cow_facts *facts);

/* Whether the point's own code may use a variable's present value, by its name too. */
bool cow_variable_is_read_again(const cow_point *at, const cow_node *variable);

/* Gives COW_ROLE_READ the line that next reads a holder's variable, if there is one. */
void cow_advise_next_read(cow_facts *facts, const cow_holder *holder);

/* rules_loops.c: loops, references and the internal pointer. */
bool cow_rule_reading_loop(cow_facts *facts);
bool cow_rule_write_in_loop(cow_facts *facts);
bool cow_rule_loop_value(cow_facts *facts);
bool cow_rule_reference(cow_facts *facts);
bool cow_rule_pointer(cow_facts *facts);

/* Whether a variable is private, and is named only inside the loop that gives it this value. */
bool cow_variable_serves_loop(const cow_point *at, const cow_node *value, const cow_node *variable);

/* rules_growing.c: a new value takes the place of an old one, to add to it. */
bool cow_rule_merge(cow_facts *facts);
bool cow_rule_replace(cow_facts *facts);
bool cow_rule_union(cow_facts *facts);
bool cow_rule_typed_union(cow_facts *facts);
bool cow_rule_magic(cow_facts *facts);
bool cow_rule_append(cow_facts *facts);
bool cow_rule_prepend(cow_facts *facts);
bool cow_rule_growing(cow_facts *facts);
bool cow_rule_unshift(cow_facts *facts);
bool cow_rule_unique(cow_facts *facts);

/* For an input that the result replaces. The first gives the advice, and returns true, only if a
 * change in place is not possible, or would copy about as much. */
bool cow_advise_other_than_in_place(cow_facts *facts);
bool cow_advise_in_place(cow_facts *facts, cow_remedy_kind kind);

/* rules_cutting.c: the same, to take from it or to change its middle. */
bool cow_rule_insert(cow_facts *facts);
bool cow_rule_consume(cow_facts *facts);
bool cow_rule_split(cow_facts *facts);
bool cow_rule_rest(cow_facts *facts);
bool cow_rule_truncate(cow_facts *facts);
bool cow_rule_shift(cow_facts *facts);
bool cow_rule_splice(cow_facts *facts);
bool cow_rule_remove(cow_facts *facts);
bool cow_rule_replacement(cow_facts *facts);

/* rules_results.c: the input stays, and the result is a value of its own. */
bool cow_rule_swap(cow_facts *facts);
bool cow_rule_only_read(cow_facts *facts);
bool cow_rule_cast(cow_facts *facts);
bool cow_rule_object_loop(cow_facts *facts);
bool cow_rule_iterator(cow_facts *facts);
bool cow_rule_user_sort(cow_facts *facts);
bool cow_rule_join(cow_facts *facts);
bool cow_rule_repeated(cow_facts *facts);
bool cow_rule_result(cow_facts *facts); /* always applies */

#endif
