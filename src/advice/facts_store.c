/* The facts about where a written variable is put back. */

#include "src/advice/facts.h"

static bool stores_variable(const cow_value_origin *origin, const cow_node *node)
{
    return node->form == COW_IS_ASSIGNMENT && !node->by_reference && cow_is_place(node->left) &&
           cow_nodes_are_alike(node->right, origin->variable);
}

/* Whether the function itself makes the place mean another slot between the read and the store. */
static bool moves(const cow_value_origin *origin, const cow_node *place, const cow_node *store)
{
    cow_search search = {.events = COW_MOVED,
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
                                                     .events = COW_CHANGED,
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

const cow_node *cow_facts_store(cow_facts *facts)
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
