/* The written value was taken out of a place, and is put back there. */

#include "src/advice/rules.h"

#include "src/advice/checks.h"

/* A variable that is changed in more statements than this is not followed through them all. */
#define MAX_CHANGES 24

static bool is_change_of(const cow_point *at, const cow_node *node, const cow_node *variable)
{
    return node->access != COW_READ && node->access != COW_INDEXED && cow_is_place(node) &&
           cow_places_may_overlap(node, variable) &&
           !(node->access == COW_REPLACED && cow_place_prefix(variable, node)) &&
           cow_treatment_of(at, node) != COW_READ;
}

/* What lies between the first change of the variable and the store. */
typedef struct {
    uint32_t use;   /* the first step that would see a change made in place too early */
    bool may_leave; /* without storing it, or after the place has come to mean another slot */
    bool in_try;
    bool may_throw;  /* once something is changed */
    bool overwrites; /* in a statement that is not the last before the store */
} passage;

/* `$variable[] = $value` or `$variable['key'] = $value`, which raise no error in an array. */
static bool is_simple_change(const cow_node *place)
{
    const cow_node *assignment = place->user;
    return place->form == COW_IS_ELEMENT && place->left->form == COW_IS_VARIABLE &&
           (!place->right || place->right->form == COW_IS_LITERAL) &&
           cow_is(assignment, COW_IS_ASSIGNMENT) && assignment->left == place &&
           !assignment->user &&
           (cow_is(assignment->right, COW_IS_LITERAL) ||
            cow_is(assignment->right, COW_IS_VARIABLE));
}

static uint32_t next_statement(const cow_body *body, uint32_t step)
{
    static const bool is_filler[256] = {
        [ZEND_OP_DATA] = true, [ZEND_FREE] = true, [ZEND_NOP] = true, [ZEND_EXT_STMT] = true};
    do {
        step++;
    } while (step < body->length && is_filler[body->opcodes[step].opcode]);
    return step;
}

/* Otherwise the variable goes on holding the array, and all that is in it. */
static bool is_last_statement(const cow_body *body, const cow_node *store)
{
    uint32_t step = next_statement(body, store->step);
    while (step < body->length && (body->opcodes[step].opcode == ZEND_FETCH_THIS ||
                                   body->opcodes[step].opcode == ZEND_VERIFY_RETURN_TYPE)) {
        step++;
    }
    return step < body->length && body->opcodes[step].opcode == ZEND_RETURN;
}

/* Follows a change through simple ones to the store, as far as the code is of that shape. */
static void follow_change(const cow_point *at, const cow_node *change, const cow_node *store,
                          passage *way)
{
    const cow_node *statement = cow_node_statement(change);
    uint32_t step = next_statement(at->body, statement->step);
    bool direct = statement == change->user
                      ? statement->form != COW_IS_OTHER
                      : statement == cow_node_call(change) && cow_call_only_computes(at, statement);
    bool appends = direct && change->form == COW_IS_ELEMENT && !change->right;
    way->overwrites |= !appends && (!direct || step != cow_node_first_step(store));
    while (step < cow_node_first_step(store)) {
        const cow_node *next = at->body->steps[step].main;
        if (!cow_is(next, COW_IS_ASSIGNMENT) || !is_simple_change(next->left) ||
            !cow_nodes_are_alike(next->left->left, store->right)) {
            break;
        }
        step = next_statement(at->body, step);
    }
    way->may_throw |= !direct || step != cow_node_first_step(store);
}

static passage find_passage(const cow_value_origin *origin, const cow_node *store)
{
    cow_point read = cow_point_moved(&origin->at, origin->assignment->step);
    cow_search search = {
        .place = store->left, .until = origin->variable, .goal = store, .except = store};
    passage way = {.use = COW_NOWHERE};
    int changes = 0;
    COW_EACH_NODE(read.body, node)
    {
        cow_search reach = {.events = COW_ARRIVED, .until = origin->variable, .goal = node};
        if (!is_change_of(&read, node, origin->variable) || !cow_flow_finds(&read, reach)) {
            continue;
        }
        if (++changes > MAX_CHANGES) {
            return (passage){read.body->exit, true, true, true, true};
        }
        cow_point change = cow_point_moved(&read, node->step);
        search.events = COW_USED | COW_CHANGED;
        way.use = MIN(way.use, cow_flow_find(&change, search));
        search.events = COW_MOVED | COW_ENDED;
        way.may_leave |= cow_flow_finds(&change, search);
        way.in_try |= read.body->steps[node->step].in_try || read.body->steps[store->step].in_try;
        follow_change(&read, node, store, &way);
    }
    /* Before the first change the place may be read, but has to stay as it is. */
    cow_point stored = cow_point_moved(&read, store->step);
    search.direction = COW_BACKWARD;
    search.goal = origin->assignment;
    if (origin->provenance == COW_FROM_LOOP) {
        /* A loop assigns its key after its value. */
        search.goal = cow_flow_value(&stored, store->left->right)->user;
    }
    search.events = COW_CHANGED | COW_MOVED;
    way.use = MIN(way.use, cow_flow_find(&stored, search));
    return way;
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

/* Whether the variable's first use, on every way to the store, is a write that would make an array
 * which is missing. */
static bool begins_with_write(const cow_value_origin *origin, const cow_node *store)
{
    cow_point read = cow_point_moved(&origin->at, origin->assignment->step);
    cow_node use = {.step = cow_flow_next_use(&read, origin->variable)};
    const cow_node *write = use.step < read.body->length ? read.body->steps[use.step].main : NULL;
    return (cow_is(write, COW_IS_ASSIGNMENT) || cow_is(write, COW_IS_UPDATE)) &&
           cow_is(write->left, COW_IS_ELEMENT) && cow_place_prefix(write->left, origin->variable) &&
           !cow_flow_finds(&read,
                           (cow_search){.events = COW_ARRIVED, .goal = store, .barrier = &use});
}

/* Establishes what both kinds of write-back share. With `preset`, the place gets a default before
 * the first change. Returns whether the place is private. */
static bool establish_passage(cow_facts *facts, const cow_node *store, bool same_slot, bool preset)
{
    const cow_value_origin *origin = &facts->origin;
    const cow_point *at = &origin->at;
    passage way = find_passage(origin, store);
    if (preset) {
        cow_point read = cow_point_moved(at, origin->assignment->step);
        way.may_leave |= cow_flow_finds(
            &read, (cow_search){.events = COW_ENDED, .until = origin->variable, .goal = store});
        way.use = MIN(way.use, cow_flow_find(&read, (cow_search){.events = COW_USED,
                                                                 .place = store->left,
                                                                 .until = origin->variable,
                                                                 .goal = store,
                                                                 .except = store}));
        way.may_throw |= !cow_steps_are_quiet(at, read.step, store->step);
    }
    bool own = cow_place_is_private(at, store->left, NULL);
    bool local = at->frame == facts->at.frame && cow_is(origin->variable, COW_IS_VARIABLE);
    cow_advise_node_of(facts, COW_ROLE_ORIGIN, at, store->left);
    cow_advise_step(facts, COW_ROLE_STATEMENT, at, store->step);
    cow_advise_step(facts, COW_ROLE_READ, at, way.use);

    cow_establish(facts, COW_IF(ALWAYS_STORED),
                  same_slot && !way.may_leave && cow_node_is_pure(store->left));
    cow_establish(facts, COW_IF(NOTHING_THROWS), !way.may_throw || (own && !way.in_try));
    cow_establish(facts, COW_IF(NO_DESTRUCTORS),
                  !way.overwrites && is_last_statement(at->body, store));
    cow_establish(facts, COW_IF(OLD_UNREAD), own && way.use == COW_NOWHERE);
    if (local) {
        cow_checks_aim_at_store(facts, store);
        cow_establish_by_checks(facts,
                                COW_IF(PLAIN_PLACE) | COW_IF(NO_DESTRUCTORS) | COW_IF(POINTER));
        if (way.use == COW_NOWHERE && origin->assignment->step < store->step) {
            cow_establish_through(facts, COW_IF(OLD_UNREAD), COW_IF(OPERANDS));
        }
    }
    return own;
}

bool cow_rule_write_back(cow_facts *facts)
{
    const cow_value_origin *origin = &facts->origin;
    const cow_node *store = origin->provenance == COW_FROM_LOOP ? NULL : cow_facts_store(facts);
    if (!store || cow_slot_of(origin->at.frame, store->left).guard != COW_UNGUARDED) {
        return false;
    }
    int defaults = 0;
    int strangers = origin->sources.open;
    for (uint32_t i = 0; i < origin->sources.count; i++) {
        count_other_starts(origin, origin->sources.items[i]->right, &defaults, &strangers);
    }
    bool may_be_missing = origin->sources.count > 1 || origin->assignment->right != origin->value;
    bool preset =
        defaults > 0 || (may_be_missing && strangers == 0 && !begins_with_write(origin, store));
    cow_advise(facts, preset ? COW_REMEDY_WRITE_BACK_DEFAULT : COW_REMEDY_WRITE_BACK);
    establish_passage(facts, store,
                      strangers == 0 && cow_nodes_are_alike(origin->value, store->left), preset);
    cow_point stored = cow_point_moved(&origin->at, store->step);
    cow_establish(facts, COW_IF(UNBOUND),
                  cow_is(origin->variable, COW_IS_VARIABLE) && !store->user &&
                      !origin->assignment->user &&
                      cow_place_is_private(&stored, origin->variable, NULL) &&
                      cow_flow_next_use(&stored, origin->variable) == COW_NOWHERE);
    return cow_establish(facts, COW_IF(OTHER_HOLDERS), facts->others == 1);
}

bool cow_rule_property_write_back(cow_facts *facts)
{
    const cow_node *store = cow_facts_store(facts);
    const cow_node *root = store ? cow_place_root(store->left) : NULL;
    return (cow_is(root, COW_IS_PROPERTY) || cow_is(root, COW_IS_STATIC)) &&
           cow_rule_write_back(facts);
}

bool cow_rule_guarded_write_back(cow_facts *facts)
{
    const cow_node *store = cow_facts_store(facts);
    cow_guard guard =
        store ? cow_slot_of(facts->origin.at.frame, store->left).guard : COW_UNGUARDED;
    if (guard != COW_HOOKED && guard != COW_MAGIC) {
        return false;
    }
    cow_advise_node_of(facts, COW_ROLE_ORIGIN, &facts->origin.at, store->left);
    cow_advise_holder(facts, COW_ROLE_HOLDER, cow_facts_holder(facts, 0), false);
    return cow_advise(facts,
                      guard == COW_HOOKED ? COW_REMEDY_THROUGH_HOOKS : COW_REMEDY_THROUGH_GETTER);
}

bool cow_rule_loop_write_back(cow_facts *facts)
{
    const cow_value_origin *origin = &facts->origin;
    const cow_node *store = origin->provenance == COW_FROM_LOOP ? cow_facts_store(facts) : NULL;
    if (!store || cow_slot_of(origin->at.frame, store->left).guard != COW_UNGUARDED) {
        return false;
    }
    const cow_point *at = &origin->at;
    const cow_node *value = origin->value;
    cow_advise(facts, COW_REMEDY_LOOP_WRITE_BACK);
    bool own =
        establish_passage(facts, store, origin->sources.count == 1 && !origin->sources.open, false);

    /* A loop by reference would see what else the body does to the array, and a copy of the array
     * would get the reference. */
    cow_search uses = {
        .events = COW_USED | COW_CHANGED, .place = store->left->left, .except = store};
    cow_establish(facts, COW_IF(LEFT_ALONE),
                  own && !cow_flow_finds_among(at, value->number,
                                               cow_body_loop_end(at->body, value) - 1, uses));
    return cow_establish(facts, COW_IF(UNBOUND),
                         cow_variable_serves_loop(at, value, origin->variable));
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
            cow_advise_node_of(facts, COW_ROLE_ORIGIN, &origin->at, getter);
            cow_advise_holder(facts, COW_ROLE_HOLDER, holder, false);
            return cow_advise(facts, COW_REMEDY_THROUGH_GETTER);
        }
    }
    return false;
}
