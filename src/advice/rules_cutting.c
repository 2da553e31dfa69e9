/* A new value takes the place of an old one, to take from it or to change its middle. */

#include "src/advice/rules.h"

#define SLICES " substr mb_substr "

/* Built-ins that can start at an offset into a string. */
#define WITH_OFFSET                                                                                \
    " preg_match preg_match_all strpos stripos strspn strcspn substr substr_compare substr_count " \
    "unpack "

static bool is_slice(const cow_node *node, const cow_node *string)
{
    return cow_node_calls(node, SLICES) &&
           (!string || cow_nodes_are_alike(cow_node_item(node, 1), string));
}

/* The substr() of `string`, or of anything, that a node is, or that one of its assignments is. */
static const cow_node *slice_in(const cow_point *point, const cow_node *node,
                                const cow_node *string)
{
    if (!cow_is(node, COW_IS_VARIABLE)) {
        return is_slice(node, string) ? node : NULL;
    }
    cow_point at = cow_point_moved(point, node->step);
    cow_definitions sources = cow_flow_sources(&at, node);
    for (uint32_t i = 0; i < sources.count; i++) {
        if (is_slice(sources.items[i]->right, string)) {
            return sources.items[i]->right;
        }
    }
    return NULL;
}

/* The string that a row of joins puts together again, if it starts with its head and has another
 * slice of it further on; else NULL. `string` is the one to look for, or NULL for any. */
static const cow_node *string_rejoined(const cow_point *at, const cow_node *join,
                                       const cow_node *string)
{
    const cow_node *parts[COW_MAX_INPUTS];
    uint32_t count = cow_join_parts(join, parts);
    const cow_node *head = count > 1 ? slice_in(at, parts[0], string) : NULL;
    if (!head || !cow_is_integer(cow_node_item(head, 2), 0)) {
        return NULL;
    }
    for (uint32_t i = MIN(count, COW_MAX_INPUTS); i-- > 1;) {
        if (slice_in(at, parts[i], cow_node_item(head, 1))) {
            return cow_node_item(head, 1);
        }
    }
    return NULL;
}

static const cow_node *whole_join(const cow_node *part)
{
    const cow_node *join = NULL;
    while (cow_is_operation(cow_node_taker(part), '.')) {
        join = part = cow_node_taker(part);
    }
    return join;
}

/* The row of joins that takes a slice, at once or through a variable; or NULL. */
static const cow_node *rejoining(const cow_point *at, const cow_node *slice)
{
    const cow_node *variable = cow_node_destination(slice);
    if (!cow_is(variable, COW_IS_VARIABLE)) {
        return whole_join(slice);
    }
    for (const cow_node *node = variable + 1; node < at->body->nodes + at->body->node_count;
         node++) {
        const cow_node *join =
            node->form == COW_IS_VARIABLE && node->name == variable->name ? whole_join(node) : NULL;
        if (join && string_rejoined(at, join, cow_node_item(slice, 1))) {
            return join;
        }
    }
    return NULL;
}

bool cow_rule_insert(cow_facts *facts)
{
    const cow_node *operation = facts->operation;
    if (!operation || facts->site->count < 2) {
        return false;
    }
    const cow_node *join =
        operation->form == COW_IS_CALL ? rejoining(&facts->at, operation) : facts->making.whole;
    const cow_node *string =
        join ? string_rejoined(&facts->at, join,
                               operation->form == COW_IS_CALL ? facts->subject : NULL)
             : NULL;
    if (!string) {
        return false;
    }
    bool replaced = cow_nodes_are_alike(cow_node_destination(join), string) &&
                    (!cow_place_variable(string) || cow_flow_recurs(&facts->at, join, string));
    if (!replaced && !facts->site->repeated) {
        return false;
    }
    cow_advise_node(facts, COW_ROLE_ORIGIN, string);
    return cow_advise(facts, COW_ADVICE_INSERT, false);
}

/* Names the built-ins to which the function gives the string, and which could take an offset. */
static void advise_offset_takers(cow_facts *facts, const cow_node *string)
{
    cow_term list;
    list.size = 0;
    const zend_function *named[4];
    size_t count = 0;
    COW_EACH_NODE(facts->at.body, node)
    {
        const cow_node *call = cow_nodes_are_alike(node, string) ? cow_node_call(node) : NULL;
        const zend_function *taker = call != facts->operation && cow_node_calls(call, WITH_OFFSET)
                                         ? cow_callee(&facts->at, call)
                                         : NULL;
        for (size_t i = 0; i < count; i++) {
            taker = named[i] == taker ? NULL : taker;
        }
        if (taker && count < sizeof named / sizeof(void *)) {
            cow_advise_function(facts, &list, named[count++] = taker);
            facts->result->detail |= cow_node_calls(call, " preg_match preg_match_all ");
        }
    }
    cow_diagnosis_set(facts->result, COW_ROLE_FUNCTIONS, &list);
}

static bool is_integer_input(const cow_facts *facts, uint32_t index, zend_long wanted)
{
    const zval *value = cow_facts_input(facts, index);
    return value && Z_TYPE_P(value) == IS_LONG && Z_LVAL_P(value) == wanted;
}

static bool is_list_input(const cow_facts *facts)
{
    const zval *value = cow_facts_input(facts, 0);
    return value && Z_TYPE_P(value) == IS_ARRAY && zend_array_is_list(Z_ARR_P(value));
}

static bool advise_offset(cow_facts *facts, const cow_node *place, bool proved)
{
    cow_advise_node(facts, COW_ROLE_VARIABLE, place);
    advise_offset_takers(facts, place);
    return cow_advise(facts, COW_ADVICE_OFFSET,
                      proved && cow_place_variable(place) &&
                          !cow_place_has_alias(&facts->at, place));
}

/* A negative offset keeps a window of fixed size at the end. */
bool cow_rule_consume(cow_facts *facts)
{
    const cow_node *carried = facts->making.carried;
    const zval *offset = cow_facts_input(facts, 1);
    if (!carried || carried != facts->subject || is_integer_input(facts, 1, 0) ||
        (offset && Z_TYPE_P(offset) == IS_LONG && Z_LVAL_P(offset) < 0) ||
        !cow_facts_repeat(facts, carried)) {
        return false;
    }
    bool plain = !cow_node_calls(facts->operation, " mb_substr ") && facts->making.replaced == 0 &&
                 facts->making.count == 2 &&
                 (facts->sighting->copy.type == COW_STRING || is_list_input(facts));
    return advise_offset(facts, carried, plain);
}

bool cow_rule_split(cow_facts *facts)
{
    const cow_node *carried = facts->making.carried;
    if (!carried || !cow_facts_repeat(facts, carried)) {
        return false;
    }
    advise_offset(facts, carried, false);
    facts->result->crowded = true;
    return true;
}

bool cow_rule_rest(cow_facts *facts)
{
    if (!facts->site->repeated || !facts->operation || facts->making.carried) {
        return false;
    }
    const cow_node *slice = cow_node_calls(facts->operation, SLICES)
                                ? facts->operation
                                : cow_flow_value(&facts->at, facts->subject);
    if (!cow_node_calls(slice, SLICES) || cow_node_item(slice, 3) ||
        cow_is(cow_node_item(slice, 2), COW_IS_LITERAL)) {
        return false;
    }
    cow_advise_node(facts, COW_ROLE_ORIGIN, cow_node_item(slice, 1));
    cow_advise_code(facts, "@", COW_NODES(cow_node_item(slice, 2)));
    return cow_advise(facts, COW_ADVICE_REST, false);
}

bool cow_rule_truncate(cow_facts *facts)
{
    const cow_node *array = facts->subject;
    if (facts->making.replaced != 0 || !is_integer_input(facts, 1, 0) ||
        !cow_facts_repeat(facts, array) ||
        cow_slot_of(facts->at.frame, array).guard != COW_UNGUARDED) {
        return false;
    }
    bool one = cow_is_integer(cow_node_item(facts->operation, 3), -1);
    bool exact = cow_advise_code(facts, "array_pop(@)", COW_NODES(array));
    facts->result->detail = one;
    /* The argument is one holder, and the place another. */
    return cow_advise(facts, COW_ADVICE_POP,
                      exact && is_list_input(facts) && facts->sighting->copy.refcount <= 2);
}

bool cow_rule_shift(cow_facts *facts)
{
    const cow_node *queue = facts->subject;
    if (!cow_facts_repeat(facts, queue)) {
        return cow_advise(facts, COW_ADVICE_ONE_CHANGE, true);
    }
    return cow_advise(facts, COW_ADVICE_HEAD_INDEX,
                      cow_place_is_private(&facts->at, queue) && is_list_input(facts));
}

bool cow_rule_splice(cow_facts *facts)
{
    if (!cow_facts_repeat(facts, facts->subject)) {
        return cow_advise(facts, COW_ADVICE_ONE_CHANGE, true);
    }
    facts->result->detail = cow_facts_input(facts, 3) != NULL;
    return cow_advise(facts, COW_ADVICE_SPLICE, false);
}

/* The site takes elements out, or renumbers what is left. */
bool cow_rule_remove(cow_facts *facts)
{
    const cow_node *array = facts->making.carried;
    const cow_node *removal =
        cow_node_calls(facts->operation, " array_values ") ? facts->subject : facts->operation;
    if (!array ||
        !cow_node_calls(removal, " array_diff_key array_diff array_diff_assoc array_filter ") ||
        cow_node_item(removal, 1) != array || !cow_facts_repeat(facts, array) ||
        cow_slot_of(facts->at.frame, array).guard != COW_UNGUARDED) {
        return false;
    }
    const cow_node *keys = cow_node_item(removal, 2);
    bool by_key = cow_node_calls(removal, " array_diff_key ") && !cow_node_item(removal, 3);
    bool single = by_key && cow_is(keys, COW_IS_ARRAY) && keys->next && !keys->next->next &&
                  keys->next->right;
    bool exact = false;
    if (single) {
        exact = cow_advise_code(facts, "unset(@[@])", COW_NODES(array, keys->next->right));
    } else if (by_key) {
        exact = cow_advise_code(facts, "foreach (~ as #k => #v) { unset(@[#k]); }",
                                COW_NODES(keys, array));
    }
    cow_advise_node(facts, COW_ROLE_VARIABLE, array);
    /* unset() leaves the next integer key where it was. */
    const zval *old = cow_slot_of(facts->at.frame, array).value;
    bool no_integers = old && Z_TYPE_P(old) == IS_ARRAY && Z_ARR_P(old)->nNextFreeElement <= 0;
    return cow_advise(facts, COW_ADVICE_UNSET,
                      exact && facts->making.replaced == 0 && no_integers &&
                          facts->sighting->copy.refcount <= 2);
}

bool cow_rule_replacement(cow_facts *facts)
{
    const cow_node *text = facts->making.carried;
    if (!text || facts->sighting->copy.type != COW_STRING || !cow_facts_repeat(facts, text)) {
        return false;
    }
    cow_advise_node(facts, COW_ROLE_VARIABLE, text);
    facts->result->detail = strncmp(facts->site->via, "preg_", strlen("preg_")) == 0;
    return cow_advise(facts, COW_ADVICE_ONE_REPLACEMENT, false);
}
