#include "src/snapshot/keepers.h"

#include "src/engine/frames.h"

/* How far up from a value its keeper is looked for. */
#define MAX_STEPS 64

static cow_member member_named(const zend_string *name, bool is_variable)
{
    const char *text = !name         ? NULL
                       : is_variable ? ZSTR_VAL(name)
                                     : zend_get_unmangled_property_name(name);
    return (cow_member){text, text ? strlen(text) : 0, is_variable};
}

static const zend_string *property_name(const cow_route *step)
{
    zend_property_info **table = ((const zend_object *)step->holder)->ce->properties_info_table;
    return table && table[step->link.index] ? table[step->link.index]->name : NULL;
}

/* A path has the first holder that was met, and objects of several classes may share it. */
static const zend_object *holder_of(const cow_graph *graph, uint32_t node, uint32_t anchor)
{
    for (int i = 0; i < MAX_STEPS && node != 0; i++, node = graph->nodes[node].parent) {
        const cow_value_node *step = &graph->nodes[node];
        const cow_value_node *holder = &graph->nodes[step->parent];
        if (step->route == anchor && step->kind == COW_LINK_PROPERTY && holder->type == IS_OBJECT) {
            return (const zend_object *)holder->value;
        }
    }
    return (const zend_object *)graph->routes.items[anchor].holder;
}

cow_keeper cow_keeper_of(const cow_graph *graph, uint32_t node, uint32_t anchor)
{
    const cow_route *step = &graph->routes.items[anchor];
    const zend_execute_data *frame = step->link.owner;
    switch (step->link.kind) {
        case COW_LINK_PROPERTY: {
            const zend_object *object = holder_of(graph, node, anchor);
            return (cow_keeper){member_named(property_name(step), false), object->ce, object, NULL};
        }
        case COW_LINK_STATIC_PROPERTY:
            return (cow_keeper){member_named(step->link.name, false), step->link.owner, NULL, NULL};
        case COW_LINK_STATIC_VARIABLE:
            return (cow_keeper){member_named(step->link.name, true), .code = step->link.owner};
        case COW_LINK_VARIABLE:
        case COW_LINK_GLOBAL:
            return frame && cow_frame_is_php(frame)
                       ? (cow_keeper){member_named(step->link.name, true),
                                      .code = &frame->func->op_array}
                       : (cow_keeper){0};
        default:
            return (cow_keeper){0};
    }
}

const zend_op_array *cow_keeper_next_code(const cow_keeper *keeper, uint32_t *position)
{
    if (!keeper->ce) {
        return (*position)++ == 0 ? keeper->code : NULL;
    }
    const HashTable *methods = &keeper->ce->function_table;
    while (*position < methods->nNumUsed) {
        const zval *entry = &methods->arData[(*position)++].val;
        if (Z_TYPE_P(entry) == IS_PTR && cow_code_of(Z_FUNC_P(entry))) {
            return &Z_FUNC_P(entry)->op_array;
        }
    }
    return NULL;
}

const zval *cow_keeper_property(const cow_keeper *keeper, const zend_string *name)
{
    const zend_property_info *property =
        keeper->ce ? zend_hash_find_ptr(&keeper->ce->properties_info, (zend_string *)name) : NULL;
    if (property && (property->flags & ZEND_ACC_STATIC)) {
        const zval *statics = cow_static_properties(property->ce);
        return statics ? &statics[property->offset] : NULL;
    }
    return property && keeper->object && (int32_t)property->offset > 0
               ? OBJ_PROP(keeper->object, property->offset)
               : NULL;
}

static const zval *constant_named(const cow_keeper *keeper, zend_string *name)
{
    const zend_class_constant *own =
        keeper->ce ? zend_hash_find_ptr(&keeper->ce->constants_table, name) : NULL;
    const zend_constant *global = own ? NULL : zend_hash_find_ptr(EG(zend_constants), name);
    return own ? &own->value : global ? &global->value : NULL;
}

/* 0 if it is not known. */
static double number_from(const cow_keeper *keeper, cow_number_source source)
{
    const zval *value = source.kind == COW_FROM_PROPERTY ? cow_keeper_property(keeper, source.name)
                        : source.kind == COW_FROM_CONSTANT ? constant_named(keeper, source.name)
                                                           : NULL;
    return (double)(value && Z_TYPE_P(value) == IS_LONG ? Z_LVAL_P(value) : source.literal);
}

/* Of the limits that lie ahead, the nearest. */
static double nearer(double room, double limit, double amount)
{
    return amount > 0 && limit >= amount && (room == 0 || limit / amount < room) ? limit / amount
                                                                                 : room;
}

/* A number that has kept up with the entries: a property that the class keeps adding to, or the
 * count of a second container. Else 0. */
static double tally_in(const cow_keeper *keeper, cow_reader *reader, cow_number_source source,
                       uint32_t entries)
{
    const zval *counted =
        source.kind == COW_FROM_COUNT ? cow_keeper_property(keeper, source.name) : NULL;
    const zend_array *array =
        counted && Z_TYPE_P(counted) == IS_ARRAY ? cow_read_array(reader, Z_ARR_P(counted)) : NULL;
    if (array && array->nNumOfElements + 1 >= entries) {
        return array->nNumOfElements;
    }
    const zend_op_array *code;
    if (source.kind == COW_FROM_PROPERTY && number_from(keeper, source) + 1 >= entries) {
        COW_EACH_KEEPING_CODE(keeper, code) {
            if (cow_code_raises(code, source.name)) {
                return number_from(keeper, source);
            }
        }
    }
    return 0;
}

static double room_in(const cow_keeper *keeper, cow_reader *reader, const zend_op_array *code,
                      uint32_t entries, bool removes, double room)
{
    for (const zend_op *each = code->opcodes; each < code->opcodes + code->last; each++) {
        if (cow_access_at(code, each, keeper->member) == COW_ACCESS_COUNTS) {
            cow_operand limit = cow_count_is_compared_with(code, each, keeper->member);
            /* The newest entry may be in before the oldest is out. */
            room =
                nearer(room, number_from(keeper, cow_number_source_of(code, limit)) + 1, entries);
        } else if (removes && cow_opline_compares(each)) {
            cow_number_source left = cow_number_source_of(code, cow_op1(each));
            cow_number_source right = cow_number_source_of(code, cow_op2(each));
            room =
                nearer(room, number_from(keeper, left), tally_in(keeper, reader, right, entries));
            room =
                nearer(room, number_from(keeper, right), tally_in(keeper, reader, left, entries));
        }
    }
    return room;
}

/* A class that is written in C has no code to read, and only the names of its properties tell. */
static double room_by_names(const cow_keeper *keeper, uint32_t entries)
{
    double room = 0;
    zend_string *name;
    ZEND_HASH_FOREACH_STR_KEY((HashTable *)&keeper->ce->properties_info, name) {
        const char *text = ZSTR_VAL(name);
        if (strncmp(text, "max", 3) == 0 || !strcmp(text, "limit") || !strcmp(text, "capacity")) {
            cow_number_source source = {.kind = COW_FROM_PROPERTY, .name = name};
            room = nearer(room, number_from(keeper, source), entries);
        }
    }
    ZEND_HASH_FOREACH_END();
    return room;
}

double cow_keeper_room(const cow_keeper *keeper, cow_reader *reader, uint32_t entries)
{
    double room = 0;
    unsigned all = 0;
    const zend_op_array *code;
    COW_EACH_KEEPING_CODE(keeper, code) {
        unsigned accesses = cow_accesses_in(code, keeper->member);
        bool removes = accesses & (COW_ACCESS_REMOVES | COW_ACCESS_EMPTIES);
        if ((removes || (accesses & COW_ACCESS_COUNTS)) && cow_code_has_run(code)) {
            room = room_in(keeper, reader, code, entries, removes, room);
        }
        all |= accesses;
    }
    if (!all && keeper->ce) {
        return room_by_names(keeper, entries);
    }
    return all & (COW_ACCESS_REMOVES | COW_ACCESS_EMPTIES) ? room : 0;
}

static bool is_called_for_it(const zend_op_array *method)
{
    const char *name = ZSTR_VAL(method->function_name);
    return strstr(name, "clear") || strstr(name, "flush") || strstr(name, "reset");
}

const zend_op_array *cow_keeper_emptier(const cow_keeper *keeper)
{
    const zend_op_array *found = NULL;
    const zend_op_array *code;
    COW_EACH_KEEPING_CODE(keeper, code) {
        if (keeper->ce && (code->fn_flags & ZEND_ACC_PUBLIC) && code->required_num_args == 0 &&
            is_called_for_it(code) &&
            /* Of `flush` and `flushQueryLog`, the longer name is likely to do less besides. */
            (!found || ZSTR_LEN(code->function_name) > ZSTR_LEN(found->function_name)) &&
            (cow_accesses_in(code, keeper->member) & COW_ACCESS_EMPTIES)) {
            found = code;
        }
    }
    return found;
}
