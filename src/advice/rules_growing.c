/* A new value takes the place of an old one, to add to it. */

#include "src/advice/rules.h"

#include "src/engine/operands.h"
#include "src/engine/sizes.h"

static unsigned key_kinds(const zval *value)
{
    if (!value || Z_TYPE_P(value) != IS_ARRAY) {
        return COW_SEEN_INTEGER_KEYS | COW_SEEN_STRING_KEYS;
    }
    if (HT_FLAGS(Z_ARR_P(value)) & HASH_FLAG_PACKED) {
        return Z_ARR_P(value)->nNumOfElements > 0 ? COW_SEEN_INTEGER_KEYS : 0;
    }
    unsigned kinds = 0;
    const zend_string *key;
    ZEND_HASH_FOREACH_STR_KEY(Z_ARR_P(value), key) {
        kinds |= key ? COW_SEEN_STRING_KEYS : COW_SEEN_INTEGER_KEYS;
    }
    ZEND_HASH_FOREACH_END();
    return kinds;
}

/* Whether a merge would leave the integer keys as they are, and go on where `[]` does. */
static bool is_numbered_in_order(const zval *value)
{
    if (!value || Z_TYPE_P(value) != IS_ARRAY) {
        return false;
    }
    const zend_array *array = Z_ARR_P(value);
    zend_ulong next = 0;
    if (HT_IS_PACKED(array) && HT_IS_WITHOUT_HOLES(array)) {
        next = array->nNumOfElements;
    } else {
        zend_ulong index;
        const zend_string *key;
        ZEND_HASH_FOREACH_KEY((zend_array *)array, index, key) {
            if (!key && index != next++) {
                return false;
            }
        }
        ZEND_HASH_FOREACH_END();
    }
    return array->nNextFreeElement <= (zend_long)next;
}

/* Whether the replaced input has a holder beside its own place and the operation. */
static bool is_shared(const cow_facts *facts)
{
    const cow_node *input = facts->subject;
    const cow_node *operation = facts->operation;
    const zval *value = cow_slot_of(facts->at.frame, input).value;
    bool in_hand = input->form != COW_IS_VARIABLE;
    if (operation->form == COW_IS_ARRAY) {
        in_hand &= input->user->step == facts->at.step;
    } else if (operation->form == COW_IS_CALL) {
        in_hand |= facts->sighting->top != facts->sighting->frame;
    } else {
        in_hand |= operation->number && input != operation->right;
    }
    return value && (!Z_REFCOUNTED_P(value) || Z_REFCOUNT_P(value) > 1U + in_hand);
}

/* Whether a write in place would copy as well. In a loop that hands it to nothing, only the first
 * pass would. */
static bool stays_shared(const cow_facts *facts)
{
    const cow_node *place = facts->subject;
    return is_shared(facts) &&
           (!cow_flow_recurs(&facts->at, facts->operation, place) ||
            cow_flow_finds(&facts->at, (cow_search){.direction = COW_BACKWARD,
                                                    .events = COW_HANDED,
                                                    .place = place,
                                                    .until = place,
                                                    .except = cow_node_statement(place)}));
}

static bool advise_growing(cow_facts *facts, const cow_node *place)
{
    cow_definitions sources =
        cow_is(place, COW_IS_VARIABLE) ? cow_flow_sources(&facts->at, place) : (cow_definitions){0};
    const cow_node *parameter = cow_parameter_source(&facts->at, &sources);
    cow_point call = parameter ? cow_point_of_caller(&facts->at) : (cow_point){0};
    if (call.body &&
        cow_is_place(cow_argument_for(&call, facts->at.frame->func, parameter->right->number))) {
        cow_advise_frame(facts, COW_ROLE_FUNCTIONS, facts->at.frame);
    }
    cow_advise_node(facts, COW_ROLE_VARIABLE, place);
    return cow_advise(facts, COW_ADVICE_GROWING, false);
}

bool cow_rule_growing(cow_facts *facts)
{
    const cow_node *carried = facts->making.carried;
    if (carried && cow_facts_repeat(facts, carried)) {
        return advise_growing(facts, carried);
    }
    return facts->site->repeated && facts->sighting->copy.elements > facts->result->first_size &&
           advise_growing(facts, facts->subject);
}

/* Gives the advice for a first input that cannot be changed where it is. */
static bool advise_other_than_in_place(cow_facts *facts)
{
    cow_guard guard = cow_slot_of(facts->at.frame, facts->subject).guard;
    if (guard == COW_HOOKED || guard == COW_MAGIC) {
        return cow_rule_magic(facts);
    }
    if (guard == COW_UNGUARDED && !stays_shared(facts)) {
        return false;
    }
    facts->result->crowded = guard == COW_UNGUARDED;
    return facts->site->repeated ? advise_growing(facts, facts->subject)
                                 : cow_advise(facts, COW_ADVICE_ONE_CHANGE, true);
}

/* In place, the other operands are worked out before the old value is read, not after. */
static bool order_is_free(const cow_facts *facts)
{
    const cow_node *place = facts->subject;
    return facts->making.complete && cow_slot_of(facts->at.frame, place).value &&
           !cow_flow_finds_among(&facts->at, cow_node_first_step(facts->making.whole),
                                 facts->making.whole->step,
                                 (cow_search){.events = COW_CHANGED | COW_MOVED, .place = place});
}

static bool advise_in_place(cow_facts *facts, cow_advice advice, bool holds, const char *pattern,
                            const cow_node *const *nodes)
{
    bool exact = cow_advise_code(facts, pattern, nodes);
    return cow_advise(facts, advice, holds && exact && order_is_free(facts));
}

static const cow_node *only_addition(const cow_facts *facts)
{
    return facts->making.count == 2 && facts->making.complete ? facts->making.inputs[1] : NULL;
}

static unsigned kinds_added(const cow_facts *facts)
{
    unsigned kinds = 0;
    for (uint32_t i = 1; i < facts->making.count; i++) {
        const cow_node *item = cow_node_taker(facts->making.inputs[i]);
        if (facts->operation->form == COW_IS_CALL) {
            kinds |= key_kinds(cow_facts_input(facts, i));
        } else if (!cow_is_spread(item)) {
            kinds |= item->right ? COW_SEEN_STRING_KEYS : COW_SEEN_INTEGER_KEYS;
        } else if (item->step == facts->at.step) {
            kinds |=
                key_kinds(cow_operand_value(facts->at.frame, cow_op1(facts->sighting->opline)));
        } else {
            kinds |= key_kinds(cow_facts_input(facts, i));
        }
    }
    return kinds;
}

/* The one element that a merge adds, if the source has it: in `[...$a, $x]`, or as `[$x]`. */
static const cow_node *single_item(const cow_facts *facts)
{
    const cow_node *more = only_addition(facts);
    const cow_node *item = cow_node_taker(more);
    if (item && (facts->operation->form == COW_IS_CALL || cow_is_spread(item))) {
        item = cow_is(more, COW_IS_ARRAY) ? more->next : NULL;
    }
    return item && !item->next && !cow_is_spread(item) ? item : NULL;
}

/* The old array's string keys tell of what earlier passes added. */
static bool advise_merge_in_place(cow_facts *facts)
{
    const cow_node *all = facts->subject;
    const zval *old = cow_facts_input(facts, 0);
    const cow_node *item = single_item(facts);
    const cow_node *more = item ? NULL : only_addition(facts);
    facts->result->seen |= kinds_added(facts) | key_kinds(old);
    unsigned kinds = facts->result->seen & (COW_SEEN_INTEGER_KEYS | COW_SEEN_STRING_KEYS);
    bool in_order = is_numbered_in_order(old);
    facts->result->detail = !in_order;
    if (item && !item->right) {
        return advise_in_place(facts, COW_ADVICE_APPEND, in_order, "array_push(@, ~)",
                               COW_NODES(all, item->left));
    }
    if (kinds == COW_SEEN_INTEGER_KEYS) {
        return advise_in_place(facts, COW_ADVICE_APPEND, in_order, "array_push(@, ...~)",
                               COW_NODES(all, more));
    }
    if (kinds == COW_SEEN_STRING_KEYS && item) {
        return advise_in_place(facts, COW_ADVICE_ASSIGN_KEYS, in_order, "@[@] = ~",
                               COW_NODES(all, item->right, item->left));
    }
    if (kinds == COW_SEEN_STRING_KEYS) {
        return advise_in_place(facts, COW_ADVICE_ASSIGN_KEYS, in_order,
                               "foreach (~ as #k => #v) { @[#k] = #v; }", COW_NODES(more, all));
    }
    return advise_in_place(
        facts, COW_ADVICE_ASSIGN_KEYS, in_order,
        "foreach (~ as #k => #v) { if (is_int(#k)) { @[] = #v; } else { @[#k] = #v; } }",
        COW_NODES(more, all, all));
}

bool cow_rule_merge(cow_facts *facts)
{
    if (facts->making.replaced < 0 || facts->site->count < 2) {
        return false;
    }
    const cow_node *item = cow_node_taker(facts->subject);
    if (facts->operation->form == COW_IS_ARRAY && !cow_is_spread(item)) {
        return false;
    }
    if (facts->making.replaced > 0) {
        return cow_rule_prepend(facts);
    }
    return advise_other_than_in_place(facts) || advise_merge_in_place(facts);
}

/* The first input came straight from a call, and nothing else holds it. */
static bool spends_result(const cow_facts *facts)
{
    return cow_is(facts->subject, COW_IS_CALL) && facts->subject == facts->making.inputs[0] &&
           facts->sighting->copy.refcount == 1;
}

bool cow_rule_replace(cow_facts *facts)
{
    if (spends_result(facts)) {
        return cow_advise(facts, COW_ADVICE_EXTEND_RESULT, true);
    }
    return facts->making.replaced == 0 &&
           (advise_other_than_in_place(facts) ||
            advise_in_place(facts, COW_ADVICE_ASSIGN_KEYS, true,
                            "foreach (~ as #k => #v) { @[#k] = #v; }",
                            COW_NODES(only_addition(facts), facts->subject)));
}

static bool has_null(const zval *value)
{
    const zval *element;
    if (!value || Z_TYPE_P(value) != IS_ARRAY) {
        return true;
    }
    ZEND_HASH_FOREACH_VAL(Z_ARR_P(value), element) {
        if (Z_TYPE_P(element) == IS_NULL) {
            return true;
        }
    }
    ZEND_HASH_FOREACH_END();
    return false;
}

/* `??=` would replace a null, which `+` keeps. */
static bool advise_missing_keys(cow_facts *facts, const cow_node *more)
{
    const cow_node *all = facts->subject;
    bool nulls = has_null(cow_slot_of(facts->at.frame, all).value);
    return nulls ? cow_advise_code(
                       facts,
                       "foreach (~ as #k => #v) { if (!array_key_exists(#k, @)) { @[#k] = #v; } }",
                       COW_NODES(more, all, all))
                 : cow_advise_code(facts, "foreach (~ as #k => #v) { @[#k] ?\?= #v; }",
                                   COW_NODES(more, all));
}

bool cow_rule_typed_union(cow_facts *facts)
{
    const cow_node *more = cow_is(facts->operation, COW_IS_UPDATE) ? facts->operation->right : NULL;
    facts->result->crowded = facts->others > 0;
    return cow_advise(facts, COW_ADVICE_TYPED_UNION,
                      advise_missing_keys(facts, more) && facts->others == 0);
}

bool cow_rule_union(cow_facts *facts)
{
    if (spends_result(facts)) {
        facts->result->detail = true;
        return cow_advise(facts, COW_ADVICE_EXTEND_RESULT, true);
    }
    if (facts->making.replaced < 0 || advise_other_than_in_place(facts)) {
        return facts->making.replaced >= 0;
    }
    const cow_node *all = facts->subject;
    if (facts->making.replaced > 0) {
        facts->result->detail = true;
        return advise_in_place(facts, COW_ADVICE_ASSIGN_KEYS, false,
                               "foreach (~ as #k => #v) { @[#k] = #v; }",
                               COW_NODES(facts->making.inputs[0], all));
    }
    if (cow_slot_of(facts->at.frame, all).typed) {
        return cow_advise(facts, COW_ADVICE_ASSIGN_KEYS,
                          advise_missing_keys(facts, only_addition(facts)) && order_is_free(facts));
    }
    return advise_in_place(facts, COW_ADVICE_APPEND, true, "@ += ~",
                           COW_NODES(all, only_addition(facts)));
}

bool cow_rule_magic(cow_facts *facts)
{
    bool hooked = cow_slot_of(facts->at.frame, facts->subject).guard == COW_HOOKED;
    cow_advise_node(facts, COW_ROLE_ORIGIN, facts->subject);
    return cow_advise(facts, hooked ? COW_ADVICE_THROUGH_HOOKS : COW_ADVICE_THROUGH_GETTER, false);
}

bool cow_rule_append(cow_facts *facts)
{
    return facts->making.replaced == 0 &&
           (advise_other_than_in_place(facts) ||
            advise_in_place(facts, COW_ADVICE_APPEND, true, "@ .= ~",
                            COW_NODES(facts->subject, only_addition(facts))));
}

bool cow_rule_prepend(cow_facts *facts)
{
    if (facts->making.replaced <= 0) {
        return false;
    }
    if (!cow_facts_repeat(facts, facts->subject)) {
        return cow_advise(facts, COW_ADVICE_ONE_CHANGE, true);
    }
    return cow_advise(facts, COW_ADVICE_PREPEND, cow_facts_loop_only_builds(facts, facts->subject));
}

bool cow_rule_unshift(cow_facts *facts)
{
    if (!cow_facts_repeat(facts, facts->subject)) {
        return cow_advise(facts, COW_ADVICE_ONE_CHANGE, true);
    }
    return cow_advise(facts, COW_ADVICE_UNSHIFT,
                      facts->making.count == 2 &&
                          key_kinds(cow_facts_input(facts, 0)) == COW_SEEN_INTEGER_KEYS &&
                          cow_facts_loop_only_builds(facts, facts->subject));
}

/* The site is array_unique(), or a call around it or inside it. */
bool cow_rule_unique(cow_facts *facts)
{
    const cow_node *carried = facts->making.carried;
    bool unique = cow_node_calls(facts->operation, " array_unique ") ||
                  cow_node_calls(cow_node_call(facts->operation), " array_unique ") ||
                  cow_node_calls(facts->subject, " array_unique ");
    if (!unique || !carried || !cow_facts_repeat(facts, carried)) {
        return false;
    }
    cow_advise_node(facts, COW_ROLE_VARIABLE, carried);
    cow_advise_code(facts, "@[#v] = true", COW_NODES(carried));
    return cow_advise(facts, COW_ADVICE_SET, false);
}
