/* The written value was taken out of a place, and is put back there. */

#include "src/advice/rules.h"

/* A variable that is changed in more statements than this is not followed through them all. */
#define MAX_CHANGES 24

static bool stores_variable(const cow_value_origin *origin, const cow_node *node)
{
    return node->form == COW_IS_ASSIGNMENT && !node->by_reference && cow_is_place(node->left) &&
           cow_nodes_are_alike(node->right, origin->variable);
}

/* Whether the function itself makes the place mean another slot between the read and the store. */
static bool moves(const cow_value_origin *origin, const cow_node *place, const cow_node *store)
{
    cow_search search = {.events = COW_MOVED | COW_OWN_CODE,
                         .place = place,
                         .until = origin->variable,
                         .goal = origin->assignment,
                         .direction = COW_BACKWARD};
    cow_point stored = cow_point_moved(&origin->at, store->step);
    return cow_flow_finds(&stored, search) ||
           cow_flow_finds_among(&stored, cow_node_first_step(origin->assignment),
                                MIN(origin->assignment->step, stored.body->length - 1), search);
}

static bool is_loop_element(const cow_value_origin *origin, const cow_node *place)
{
    const cow_node *loop = origin->value->left;
    if (origin->value->form != COW_IS_LOOP_VALUE || place->form != COW_IS_ELEMENT ||
        !cow_nodes_are_alike(place->left, loop->left)) {
        return false;
    }
    const cow_node *key = cow_flow_value(&origin->at, place->right);
    return cow_is(key, COW_IS_LOOP_KEY) && key->left == loop;
}

/* The same slot: written alike with nothing moved, or, after a call, found to hold the value now.
 */
static bool goes_back(const cow_facts *facts, const cow_node *store)
{
    const cow_value_origin *origin = &facts->origin;
    const cow_node *place = store->left;
    if (origin->provenance == COW_FROM_LOOP) {
        cow_point stored = cow_point_moved(&origin->at, store->step);
        return is_loop_element(origin, place) &&
               !cow_flow_finds(&stored, (cow_search){.direction = COW_BACKWARD,
                                                     .events = COW_CHANGED | COW_OWN_CODE,
                                                     .place = place->right,
                                                     .until = place->right,
                                                     .goal = origin->assignment});
    }
    bool same = cow_nodes_are_alike(place, origin->value) ||
                (cow_slot_holds(cow_facts_slot_through(facts, &origin->at, place),
                                facts->sighting->source) &&
                 (origin->provenance == COW_FROM_EXPRESSION ||
                  cow_slot_of(origin->at.frame, place).value ==
                      cow_slot_of(origin->at.frame, origin->value).value));
    return same && !moves(origin, place, store);
}

static const cow_node *find_store(cow_facts *facts)
{
    cow_value_origin *origin = &facts->origin;
    if (origin->sought_store || origin->provenance < COW_FROM_PLACE) {
        return origin->store;
    }
    origin->sought_store = true;
    COW_EACH_NODE(origin->at.body, node)
    {
        if (stores_variable(origin, node) && goes_back(facts, node) &&
            cow_flow_finds(&origin->at, (cow_search){.events = COW_ARRIVED, .goal = node})) {
            return origin->store = node;
        }
    }
    return NULL;
}

static bool is_change_of(const cow_point *at, const cow_node *node, const cow_node *variable)
{
    return node->access != COW_READ && node->access != COW_INDEXED && cow_is_place(node) &&
           cow_places_may_overlap(node, variable) &&
           !(node->access == COW_REPLACED && cow_place_prefix(variable, node)) &&
           cow_treatment_of(at, node) != COW_READ;
}

/* The first step that would see a change made in place too early, or that leaves without storing
 * it; COW_NOWHERE if there is none. */
static uint32_t find_obstacle(const cow_value_origin *origin, const cow_node *store)
{
    cow_point read = cow_point_moved(&origin->at, origin->assignment->step);
    cow_search obstacles = {.events = COW_USED | COW_CHANGED | COW_MOVED | COW_ENDED,
                            .place = store->left,
                            .until = origin->variable,
                            .goal = store,
                            .except = store};
    int changes = 0;
    COW_EACH_NODE(read.body, node)
    {
        cow_search reach = {.events = COW_ARRIVED, .until = origin->variable, .goal = node};
        if (!is_change_of(&read, node, origin->variable) || !cow_flow_finds(&read, reach)) {
            continue;
        }
        cow_point change = cow_point_moved(&read, node->step);
        uint32_t found =
            ++changes > MAX_CHANGES ? read.body->exit : cow_flow_find(&change, obstacles);
        if (found != COW_NOWHERE) {
            return found;
        }
    }
    /* Before the first change the place may be read, but has to stay as it is. */
    cow_point stored = cow_point_moved(&read, store->step);
    obstacles.direction = COW_BACKWARD;
    obstacles.events = COW_CHANGED | COW_MOVED;
    obstacles.goal = origin->assignment;
    return cow_flow_find(&stored, obstacles);
}

/* After the store the place stands in for the variable, so it must keep its value while that is
 * still read. */
static bool parts_ways(const cow_value_origin *origin, const cow_node *store)
{
    cow_point stored = cow_point_moved(&origin->at, store->step);
    return cow_flow_next_use(&stored, origin->variable) != COW_NOWHERE &&
           cow_flow_finds(&stored, (cow_search){.events = COW_CHANGED | COW_MOVED,
                                                .place = store->left,
                                                .until = origin->variable,
                                                .except = store});
}

static bool is_empty_array(const cow_node *node)
{
    return cow_is(node, COW_IS_LITERAL) && Z_TYPE_P(node->literal) == IS_ARRAY &&
           Z_ARR_P(node->literal)->nNumOfElements == 0;
}

/* Whether the function asks if the place is set, so that an empty array can be for when it is not.
 */
static bool is_tested(const cow_point *at, const cow_node *place)
{
    COW_EACH_NODE(at->body, node)
    {
        if (node->form == COW_IS_TEST && node->symbol == '?' &&
            cow_nodes_are_alike(node->left, place)) {
            return true;
        }
    }
    return false;
}

/* Counts the other values that the variable may start from. A write makes a missing array by
 * itself, so an empty one counts for nothing; another default has to be put in place first. */
static void count_other_starts(const cow_value_origin *origin, const cow_node *value, int *defaults,
                               int *strangers)
{
    if (cow_is(value, COW_IS_CHOICE)) {
        bool coalesces = value->symbol == '?' && value->left == origin->value;
        if (coalesces && !is_empty_array(value->right)) {
            ++*defaults;
        } else if (cow_is(value->left, COW_IS_CHOICE) || cow_is(value->right, COW_IS_CHOICE)) {
            ++*strangers;
        } else if (!coalesces) {
            const cow_node *other = value->left == origin->value ? value->right : value->left;
            *strangers += !is_empty_array(other) || !is_tested(&origin->at, origin->value);
        }
    } else if (value != origin->value) {
        *strangers += !is_empty_array(value) || !is_tested(&origin->at, origin->value);
    }
}

/* A getter with no arguments gives the same slot each time, if all that it does is return it. */
static bool is_plain_getter(const cow_value_origin *origin)
{
    const cow_node *call = origin->value;
    const zend_function *getter =
        call->form == COW_IS_CALL && !call->next ? cow_callee(&origin->at, call) : NULL;
    if (!getter || getter->type != ZEND_USER_FUNCTION) {
        return false;
    }
    COW_EACH_NODE(cow_body_of(&getter->op_array), node)
    {
        if (node->form == COW_IS_CALL || node->form == COW_IS_TEST || node->access > COW_INDEXED) {
            return false;
        }
    }
    return true;
}

static bool is_safe(cow_facts *facts, const cow_node *store)
{
    const cow_value_origin *origin = &facts->origin;
    uint32_t obstacle = find_obstacle(origin, store);
    facts->result->line = cow_body_line(origin->at.body, obstacle);
    return obstacle == COW_NOWHERE && cow_node_is_pure(store->left) &&
           cow_is(origin->variable, COW_IS_VARIABLE) &&
           !cow_place_has_alias(&origin->at, origin->variable) &&
           !cow_keys_have_alias(&origin->at, store->left) && !parts_ways(origin, store);
}

bool cow_rule_write_back(cow_facts *facts)
{
    const cow_value_origin *origin = &facts->origin;
    const cow_node *store = origin->provenance == COW_FROM_LOOP ? NULL : find_store(facts);
    if (!store || cow_slot_of(origin->at.frame, store->left).guard != COW_UNGUARDED) {
        return false;
    }
    int defaults = 0;
    int strangers = origin->sources.open;
    for (uint32_t i = 0; i < origin->sources.count; i++) {
        count_other_starts(origin, origin->sources.items[i]->right, &defaults, &strangers);
    }
    bool exact = cow_advise_node_of(facts, COW_ROLE_ORIGIN, &origin->at, store->left);
    facts->result->crowded = facts->others > 1;
    facts->result->detail = defaults > 0;
    return cow_advise(facts, COW_ADVICE_WRITE_BACK,
                      is_safe(facts, store) && exact && facts->others == 1 && strangers == 0 &&
                          (origin->provenance == COW_FROM_PLACE || is_plain_getter(origin)));
}

bool cow_rule_property_write_back(cow_facts *facts)
{
    const cow_node *store = find_store(facts);
    const cow_node *root = store ? cow_place_root(store->left) : NULL;
    return (cow_is(root, COW_IS_PROPERTY) || cow_is(root, COW_IS_STATIC)) &&
           cow_rule_write_back(facts);
}

bool cow_rule_guarded_write_back(cow_facts *facts)
{
    const cow_node *store = find_store(facts);
    cow_guard guard =
        store ? cow_slot_of(facts->origin.at.frame, store->left).guard : COW_UNGUARDED;
    if (guard != COW_HOOKED && guard != COW_MAGIC) {
        return false;
    }
    cow_advise_node_of(facts, COW_ROLE_ORIGIN, &facts->origin.at, store->left);
    cow_advise_holder(facts, cow_facts_holder(facts, 0), false);
    return cow_advise(
        facts, guard == COW_HOOKED ? COW_ADVICE_THROUGH_HOOKS : COW_ADVICE_THROUGH_GETTER, false);
}

bool cow_rule_loop_write_back(cow_facts *facts)
{
    const cow_value_origin *origin = &facts->origin;
    const cow_node *store = origin->provenance == COW_FROM_LOOP ? find_store(facts) : NULL;
    if (!store || cow_slot_of(origin->at.frame, store->left).guard != COW_UNGUARDED) {
        return false;
    }
    /* A loop by reference would see what else the body does to the array. */
    cow_search changes = {.events = COW_CHANGED, .place = store->left->left, .except = store};
    bool alone = !cow_flow_finds_among(&origin->at, origin->value->number,
                                       cow_body_loop_end(origin->at.body, origin->value), changes);
    cow_point end = cow_point_moved(&origin->at, origin->value->number);
    bool exact = cow_advise_node_of(facts, COW_ROLE_ORIGIN, &origin->at, store->left);
    cow_advise_code(facts, "unset(@)", COW_NODES(origin->variable));
    return cow_advise(facts, COW_ADVICE_LOOP_WRITE_BACK,
                      is_safe(facts, store) && exact && alone && origin->sources.count == 1 &&
                          cow_flow_next_use(&end, origin->variable) == COW_NOWHERE);
}

bool cow_rule_getter_and_setter(cow_facts *facts)
{
    const cow_value_origin *origin = &facts->origin;
    const cow_holder *holder =
        cow_facts_holder(facts, COW_HELD(PROPERTY) | COW_HELD(STATIC) | COW_HELD(ELEMENT));
    const cow_node *getter = origin->value;
    if (!holder || !cow_is(getter, COW_IS_CALL) || !getter->left) {
        return false;
    }
    COW_EACH_NODE(origin->at.body, node)
    {
        const cow_node *setter =
            cow_nodes_are_alike(node, origin->variable) ? cow_node_call(node) : NULL;
        if (setter && cow_nodes_are_alike(setter->left, getter->left) &&
            cow_flow_finds(&origin->at, (cow_search){.events = COW_ARRIVED, .goal = setter})) {
            cow_advise_node(facts, COW_ROLE_ORIGIN, getter);
            cow_advise_holder(facts, holder, false);
            return cow_advise(facts, COW_ADVICE_THROUGH_GETTER, false);
        }
    }
    return false;
}
