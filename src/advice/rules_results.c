/* The input stays, and the result is a value of its own. */

#include "src/advice/rules.h"

typedef enum {
    USED_WHOLE,
    READ_LOOSELY, /* the input would do, though not in every case */
    READ,
} reading;

static bool loop_takes_key(const cow_point *at, const cow_node *loop)
{
    COW_EACH_NODE(at->body, node)
    {
        if (node->form == COW_IS_LOOP_KEY && node->left == loop) {
            return node->user != NULL;
        }
    }
    return false;
}

static reading how_taken(const cow_facts *facts, const cow_node *value)
{
    const cow_node *taker = cow_node_taker(value);
    const cow_node *call = cow_node_call(value);
    bool keys = strcmp(facts->site->via, "array_keys") == 0;
    if (cow_is(taker, COW_IS_LOOP) && !taker->by_reference) {
        return loop_takes_key(&facts->at, taker) ? READ_LOOSELY : READ;
    }
    if (cow_is(taker, COW_IS_COUNT) || (cow_node_calls(call, " count ") && !call->next->next)) {
        return READ;
    }
    if (cow_node_calls(call, " in_array ") && taker->number == 2) {
        return keys ? READ_LOOSELY : READ;
    }
    return USED_WHOLE;
}

/* Also `$keys[$i]`, where a counted loop walks the variable. */
static reading how_variable_is_read(const cow_facts *facts, const cow_node *variable)
{
    const cow_body *body = facts->at.body;
    reading least = READ;
    bool read = false;
    for (const cow_node *node = variable + 1; node < body->nodes + body->node_count; node++) {
        if (node->form != COW_IS_VARIABLE || node->name != variable->name) {
            continue;
        }
        reading how = how_taken(facts, node);
        read |= how != USED_WHOLE;
        if (how == USED_WHOLE && node->access == COW_INDEXED &&
            cow_treatment_of(&facts->at, cow_place_whole(node)) == COW_READ &&
            cow_is(node->user->right, COW_IS_VARIABLE) &&
            cow_flow_recurs(&facts->at, node, variable)) {
            how = READ_LOOSELY;
        }
        least = MIN(least, how);
    }
    return read ? least : USED_WHOLE;
}

static bool advise_first(cow_facts *facts)
{
    const cow_node *array = facts->subject;
    const cow_node *element = cow_node_taker(facts->operation);
    bool keys = strcmp(facts->site->via, "array_keys") == 0;
    return cow_is(element, COW_IS_ELEMENT) && cow_is_integer(element->right, 0) &&
           (keys || cow_node_is_pure(array)) &&
           cow_advise_code(facts, keys ? "array_key_first(@)" : "@[array_key_first(@)]",
                           COW_NODES(array, array)) &&
           cow_advise(facts, COW_ADVICE_FIRST_KEY, keys);
}

/* A loop over an array that is written meanwhile would copy it as well. */
bool cow_rule_only_read(cow_facts *facts)
{
    const cow_node *array = facts->subject;
    if (!facts->operation || facts->making.count != 1 || !facts->making.complete) {
        return false;
    }
    if (advise_first(facts)) {
        return true;
    }
    const cow_node *variable = cow_node_destination(facts->operation);
    reading how = cow_is(variable, COW_IS_VARIABLE) ? how_variable_is_read(facts, variable)
                                                    : how_taken(facts, facts->operation);
    bool looped = variable || cow_is(cow_node_taker(facts->operation), COW_IS_LOOP);
    cow_search changes = {.events = COW_CHANGED | COW_OWN_CODE,
                          .place = array,
                          .until = array,
                          .goal = facts->operation};
    if (how == USED_WHOLE ||
        (looped && cow_is_place(array) && cow_flow_finds(&facts->at, changes))) {
        return false;
    }
    changes.events = COW_CHANGED | COW_MOVED;
    bool keys = strcmp(facts->site->via, "array_keys") == 0;
    facts->result->detail = keys;
    cow_advise_code(facts, keys ? "foreach (~ as #k => #v)" : "foreach (~ as #v)",
                    COW_NODES(array));
    return cow_advise(facts, COW_ADVICE_USE_ARRAY,
                      how == READ && (!variable || (cow_is_place(array) &&
                                                    !cow_flow_finds(&facts->at, changes))));
}

/* Gives a value with no name the type that it has, which is not always that of the copy. */
static void advise_object(cow_facts *facts)
{
    if (!cow_is_named(facts->subject) &&
        !(cow_is(facts->subject, COW_IS_CALL) && cow_call_name(facts->subject))) {
        cow_term term;
        term.size = 0;
        cow_term_add(&term, COW_PART_UNNAMED, zend_get_type_by_const(IS_OBJECT), 0);
        cow_diagnosis_set(facts->result, COW_ROLE_VARIABLE, &term);
    }
}

bool cow_rule_cast(cow_facts *facts)
{
    const cow_node *cast = facts->operation;
    if (!cow_is(cast, COW_IS_CAST) || cast->number != IS_ARRAY) {
        return cow_rule_result(facts);
    }
    advise_object(facts);
    const cow_node *element = cow_node_taker(cast);
    if (!cow_is(element, COW_IS_ELEMENT) || element->left != cast) {
        return cow_advise(facts, COW_ADVICE_NEW_VALUE, true);
    }
    cow_node property = {.form = COW_IS_PROPERTY, .left = cast->left, .right = element->right};
    cow_slot slot = cow_slot_of(facts->at.frame, &property);
    bool visible = slot.value && slot.guard <= COW_READONLY &&
                   (!slot.property || (slot.property->flags & ZEND_ACC_PUBLIC));
    bool exact = visible && cow_advise_code(facts, "@", COW_NODES(&property));
    return cow_advise(facts, COW_ADVICE_USE_PROPERTY, exact && cow_node_text(element->right));
}

bool cow_rule_object_loop(cow_facts *facts)
{
    advise_object(facts);
    return cow_advise(facts, COW_ADVICE_PROPERTY_NAMES, false);
}

bool cow_rule_iterator(cow_facts *facts)
{
    const cow_node *taker = cow_node_taker(facts->operation);
    bool returned = cow_is(taker, COW_IS_RETURN);
    if (!returned && !cow_is(taker, COW_IS_LOOP) && facts->site->count == 1) {
        return cow_advise(facts, COW_ADVICE_NEW_VALUE, true);
    }
    if (returned && cow_is_place(facts->subject)) {
        cow_advise_code(facts, "yield from @", COW_NODES(facts->subject));
    }
    return cow_advise(facts, COW_ADVICE_ITERATOR,
                      cow_is(taker, COW_IS_LOOP) && !taker->by_reference);
}

bool cow_rule_user_sort(cow_facts *facts)
{
    bool again = cow_facts_repeat(facts, facts->subject);
    return cow_advise(facts, again ? COW_ADVICE_AFTER_LOOP : COW_ADVICE_ONE_CHANGE, !again);
}

bool cow_rule_join(cow_facts *facts)
{
    if (!facts->site->repeated) {
        return cow_advise(facts, COW_ADVICE_NEW_VALUE, true);
    }
    return cow_advise(facts, COW_ADVICE_PIECEWISE, false);
}

/* Whether a built-in's result begins with the string that it replaces. */
static bool puts_first(const cow_facts *facts, const cow_node *string)
{
    const cow_node *call = facts->operation;
    if (cow_node_calls(call, " sprintf ")) {
        const zend_string *format = cow_node_text(cow_node_item(call, 1));
        return format && strncmp(ZSTR_VAL(format), "%s", 2) == 0 &&
               cow_node_item(call, 2) == string;
    }
    const cow_node *pieces = cow_node_calls(call, " implode join ") ? facts->subject : call;
    return (cow_is(pieces, COW_IS_ARRAY) ||
            (cow_node_calls(call, " str_pad ") && facts->making.count < 4)) &&
           cow_node_item(pieces, 1) == string;
}

bool cow_rule_repeated(cow_facts *facts)
{
    const cow_node *carried = facts->making.carried;
    if (carried && cow_facts_repeat(facts, carried)) {
        cow_advise_node(facts, COW_ROLE_VARIABLE, carried);
        bool appends = puts_first(facts, carried) &&
                       cow_slot_of(facts->at.frame, carried).guard == COW_UNGUARDED;
        return cow_advise(facts, appends ? COW_ADVICE_APPEND_PART : COW_ADVICE_AFTER_LOOP, false);
    }
    if (!facts->site->repeated) {
        return false;
    }
    facts->result->detail = facts->sighting->copy.elements != facts->result->first_size;
    bool in_place = facts->subject && facts->operation &&
                    cow_treatment_of(&facts->at, facts->subject) == COW_BOUND;
    return cow_advise(facts, in_place ? COW_ADVICE_AFTER_LOOP : COW_ADVICE_KEEP_RESULT, false);
}

bool cow_rule_result(cow_facts *facts)
{
    return cow_rule_repeated(facts) || cow_advise(facts, COW_ADVICE_NEW_VALUE, true);
}
