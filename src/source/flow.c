#include "src/source/flow.h"

#include "src/source/calls.h"
#include "src/source/place.h"

/* Built-ins whose result never holds an argument. */
#define ONLY_LOOKING                                                                               \
    " count strlen is_array is_string array_key_exists in_array array_search array_sum strpos "    \
    "array_key_first array_key_last array_is_list str_starts_with str_ends_with str_contains "     \
    "crc32 md5 ord preg_match strspn strcspn substr_compare substr_count implode json_encode "

typedef enum {
    GO_ON,
    TURN_BACK,
    FOUND
} turn;

typedef turn (*step_visitor)(const cow_point *at, void *context);

/* Visits each step that can be reached, nearest first. Returns the one at which a visit ends it. */
static uint32_t walk(const cow_point *from, cow_direction direction, step_visitor visit,
                     void *context)
{
    const cow_body *body = from->body;
    uint32_t *queue = safe_pemalloc(body->step_count + 1, sizeof *queue + 1, 0, true);
    uint8_t *seen = memset(queue + body->step_count + 1, 0, body->step_count / 8 + 1);
    uint32_t count = 0;
    uint32_t found = COW_NOWHERE;
    queue[count++] = from->step;
    for (uint32_t head = 0; head < count && found == COW_NOWHERE; head++) {
        cow_point at = cow_point_moved(from, queue[head]);
        turn next = head == 0 ? GO_ON : visit(&at, context);
        if (next == FOUND || !cow_bodies_spend(1)) {
            found = next == FOUND ? at.step : body->exit;
        }
        for (uint32_t edge = body->steps[at.step].edges[direction];
             next == GO_ON && edge != COW_NOWHERE; edge = body->edges[edge].next[direction]) {
            uint32_t to = body->edges[edge].to[direction];
            if (!(seen[to / 8] & (1U << (to % 8)))) {
                seen[to / 8] |= 1U << (to % 8);
                queue[count++] = to;
            }
        }
    }
    pefree(queue, true);
    return found;
}

static bool is_access(const cow_node *node)
{
    return node->form >= COW_IS_VARIABLE && node->form <= COW_IS_ELEMENT &&
           node->access != COW_INDEXED && cow_is_place(node);
}

static unsigned fate_of_value(const cow_node *place)
{
    const cow_node *taker = cow_node_taker(place);
    switch (taker ? taker->form : COW_IS_TEST) {
        case COW_IS_TEST:
        case COW_IS_COUNT:
        case COW_IS_ELEMENT:
        case COW_IS_PROPERTY:
            return 0;
        case COW_IS_OPERATION:
        case COW_IS_UPDATE:
            return taker->symbol == '+' ? COW_COPIED : 0;
        case COW_IS_RETURN:
            return COW_HANDED | COW_KEPT;
        case COW_IS_LOOP:
            return COW_HANDED;
        case COW_IS_ITEM:
            if (cow_node_calls(taker->user, ONLY_LOOKING)) {
                return 0;
            }
            return cow_is(taker->user, COW_IS_CALL) && taker->user->number != COW_CALL_NEW
                       ? COW_HANDED | COW_COPIED
                       : COW_HANDED | COW_COPIED | COW_KEPT;
        default:
            return COW_HANDED | COW_COPIED | COW_KEPT;
    }
}

/* What one access does to the place. */
static unsigned events_of_access(const cow_point *at, const cow_node *node,
                                 const cow_search *search)
{
    const cow_node *place = search->place;
    unsigned events = 0;
    if (cow_places_may_overlap(node, place)) {
        cow_treatment access = cow_treatment_of(at, node);
        bool whole = cow_place_prefix(place, node) != NULL;
        events |= access == COW_REPLACED && whole ? 0 : COW_USED;
        events |= access == COW_READ ? 0 : COW_CHANGED;
        events |= access == COW_READ && whole ? fate_of_value(node) : 0;
    }
    if ((search->events & COW_MOVED) && node->access != COW_READ &&
        cow_place_depends_on(search->place, node) && cow_treatment_of(at, node) != COW_READ) {
        events |= COW_MOVED;
    }
    return events;
}

/* Whether a node reads all that the place is in: its object, as `clone` does, or $GLOBALS. */
static bool reads_around(const cow_node *node, const cow_node *place)
{
    const cow_node *root = cow_place_root(place);
    if (root->form != COW_IS_PROPERTY) {
        return node->form == COW_IS_GLOBALS;
    }
    const cow_node *taker = node->form == root->left->form ? cow_node_taker(node) : NULL;
    return taker && taker->form != COW_IS_PROPERTY && taker->form != COW_IS_CALL &&
           taker->form != COW_IS_RETURN && node->access != COW_REPLACED &&
           cow_nodes_are_alike(node, root->left);
}

static bool step_has_event(const cow_point *at, const cow_search *search)
{
    if (!search->place) {
        return false;
    }
    COW_EACH_NODE_AT(at->body, at->step, node)
    {
        bool counts = (is_access(node) && (events_of_access(at, node, search) & search->events)) ||
                      ((search->events & COW_USED) && reads_around(node, search->place)) ||
                      ((search->events & COW_BY_NAME) && cow_node_uses_variables_by_name(node));
        if (counts && (!search->except || cow_node_statement(node) != search->except)) {
            return true;
        }
    }
    return false;
}

/* The node at this step that assigns or unsets the place or a prefix of it, or NULL. */
static const cow_node *replacement(const cow_point *at, const cow_node *place)
{
    COW_EACH_NODE_AT(at->body, at->step, node)
    {
        if (node->access == COW_REPLACED && cow_place_prefix(place, node)) {
            return node;
        }
    }
    return NULL;
}

static turn search_step(const cow_point *at, void *context)
{
    const cow_search *search = context;
    if (search->goal && at->step == search->goal->step) {
        return (search->events & COW_ARRIVED) ? FOUND : TURN_BACK;
    }
    if (search->barrier && at->step == search->barrier->step) {
        return TURN_BACK;
    }
    const cow_node *replaced = search->until ? replacement(at, search->until) : NULL;
    if (replaced && search->except && cow_node_statement(replaced) == search->except) {
        replaced = NULL;
    }
    if ((!replaced || search->direction == COW_FORWARD) && step_has_event(at, search)) {
        return FOUND;
    }
    if (replaced || at->step == at->body->entry || at->step == at->body->exit) {
        return (search->events & COW_ENDED) ? FOUND : TURN_BACK;
    }
    return GO_ON;
}

uint32_t cow_flow_find(const cow_point *from, cow_search search)
{
    return walk(from, search.direction, search_step, &search);
}

bool cow_flow_finds_among(const cow_point *point, uint32_t first, uint32_t last, cow_search search)
{
    for (cow_point at = cow_point_moved(point, first); at.step <= last; at.step++) {
        if (step_has_event(&at, &search) || !cow_bodies_spend(1)) {
            return true;
        }
    }
    return false;
}

bool cow_flow_finds_in_loop(const cow_point *point, cow_search search)
{
    const cow_body *body = point->body;
    uint32_t first = 0;
    uint32_t last = COW_NOWHERE;
    for (const cow_edge *edge = body->edges; edge < body->edges + body->edge_count; edge++) {
        uint32_t from = edge->to[COW_BACKWARD];
        uint32_t to = edge->to[COW_FORWARD];
        if (to <= point->step && point->step <= from && from < body->length && to >= first) {
            last = to == first && last != COW_NOWHERE ? MAX(last, from) : from;
            first = to;
        }
    }
    return last == COW_NOWHERE || cow_flow_finds_among(point, first, last, search);
}

bool cow_flow_recurs(const cow_point *point, const cow_node *node, const cow_node *until)
{
    cow_point from = cow_point_moved(point, node->step);
    cow_search search = {
        .events = COW_ARRIVED, .until = until, .goal = node, .except = cow_node_statement(node)};
    return cow_flow_find(&from, search) == node->step;
}

typedef struct {
    const cow_node *place;
    cow_definitions found;
} source_search;

static turn collect_source(const cow_point *at, void *context)
{
    source_search *search = context;
    const cow_node *replaced = replacement(at, search->place);
    if (!replaced) {
        search->found.open |= at->step == at->body->entry;
        return GO_ON;
    }
    if (cow_is(replaced->user, COW_IS_ASSIGNMENT)) {
        if (search->found.count == COW_MAX_SOURCES) {
            return FOUND;
        }
        search->found.items[search->found.count++] = replaced->user;
    }
    return TURN_BACK;
}

cow_definitions cow_flow_sources(const cow_point *at, const cow_node *place)
{
    source_search search = {.place = place};
    bool cut_short = walk(at, COW_BACKWARD, collect_source, &search) != COW_NOWHERE;
    search.found.open |= cut_short;
    return search.found;
}

const cow_node *cow_flow_value(const cow_point *point, const cow_node *node)
{
    if (!cow_is(node, COW_IS_VARIABLE)) {
        return node;
    }
    cow_point at = cow_point_moved(point, node->step);
    cow_definitions sources = cow_flow_sources(&at, node);
    return sources.count == 1 && !sources.open ? sources.items[0]->right : node;
}
