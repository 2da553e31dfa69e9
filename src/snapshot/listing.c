#include "src/snapshot/listing.h"

#include "src/snapshot/route_names.h"

#define MAX_LISTED 200
#define MAX_DETAILED 1000

/* A report lists no row below this part of the heap. */
#define LEAST_PART 1000

/* The retainers that are no row: code, the stack and the tables. */
#define ENGINE_ROWS 3

typedef struct {
    size_t bytes;
    uint32_t row; /* 0 for a role other than COW_RETAINS_VALUES */
    cow_retainer_role role;
} candidate;

/* A row has at least the bytes of its children, and an earlier index, so it comes before them. */
static int compare(const void *first, const void *second)
{
    const candidate *a = first;
    const candidate *b = second;
    if (a->bytes != b->bytes) {
        return a->bytes > b->bytes ? -1 : 1;
    }
    return a->row != b->row ? (a->row > b->row) - (a->row < b->row) : (int)a->role - (int)b->role;
}

typedef struct {
    const cow_rows *rows;
    uint32_t *places; /* by row: 0 if it is not listed, else 1, and later its retainer plus 1 */
    candidate *chosen;
    uint32_t count;
} choice;

static void choose(choice *self, uint32_t row)
{
    self->chosen[self->count++] =
        (candidate){self->rows->items[row].bytes, row, COW_RETAINS_VALUES};
}

/* Returns the bytes of the literals, which are listed with the code. */
static size_t choose_largest(choice *self, size_t least, uint32_t most)
{
    size_t literals = 0;
    for (uint32_t row = 1; row < self->rows->count; row++) {
        const cow_row *each = &self->rows->items[row];
        if (each->route == COW_ROUTE_CODE) {
            literals += each->bytes;
        } else if (each->bytes >= least && each->route != COW_ROUTE_NAMELESS) {
            choose(self, row);
        }
    }
    if (self->count > most) {
        qsort(self->chosen, self->count, sizeof(candidate), compare);
        self->count = most;
    }
    for (uint32_t i = 0; i < self->count; i++) {
        self->places[self->chosen[i].row] = 1;
    }
    return literals;
}

static void choose_with_parents(choice *self, uint32_t row)
{
    for (; row != 0 && !self->places[row]; row = self->rows->items[row].parent) {
        self->places[row] = 1;
        choose(self, row);
    }
}

static bool descends_from(const zend_class_entry *ce, const zend_array *namespaces)
{
    for (; ce; ce = ce->parent) {
        const zval *name;
        ZEND_HASH_FOREACH_VAL((zend_array *)namespaces, name) {
            if (strncmp(ZSTR_VAL(ce->name), Z_STRVAL_P(name), Z_STRLEN_P(name)) == 0) {
                return true;
            }
        }
        ZEND_HASH_FOREACH_END();
    }
    return false;
}

static void choose_namespaces(choice *self, const zend_array *namespaces)
{
    for (uint32_t row = 1; row < self->rows->count; row++) {
        const cow_row *each = &self->rows->items[row];
        if (each->route != COW_ROUTE_CODE && each->route != COW_ROUTE_NAMELESS &&
            (descends_from(each->ce, namespaces) ||
             descends_from(self->rows->items[each->parent].ce, namespaces))) {
            choose_with_parents(self, row);
        }
    }
}

static void describe(cow_retainer *retainer, const cow_snapshot_request *request, cow_graph *graph,
                     const cow_row *row)
{
    retainer->count = row->count;
    retainer->elements = row->elements;
    retainer->shared = row->shared * 2 > row->count;
    if (row->ce && !row->mixed) {
        retainer->class_name = cow_code_name(request->code, ZSTR_VAL(row->ce->name));
    }
    if (row->node) {
        retainer->made = cow_location_of(request->provenance.origin_of(
            cow_graph_main_block(graph, graph->nodes[row->node].value)));
        retainer->made.stack = NULL;
    }
    cow_name_route(retainer, request->code, request->top, &graph->routes, row->route);
}

void cow_list_retainers(cow_picture *picture, const cow_snapshot_request *request, cow_graph *graph,
                        const cow_rows *rows)
{
    choice self = {rows, pecalloc(rows->count, sizeof(uint32_t), true),
                   safe_pemalloc(rows->count + ENGINE_ROWS, sizeof(candidate), 0, true), 0};
    size_t values = rows->items[0].bytes;
    size_t literals =
        request->detailed
            ? choose_largest(&self, 1, MAX_DETAILED)
            : choose_largest(&self, MAX(request->usage, values) / LEAST_PART, MAX_LISTED);
    if (request->namespaces) {
        choose_namespaces(&self, request->namespaces);
    }
    for (uint32_t i = 0; i < picture->finding_count; i++) {
        choose_with_parents(&self, picture->findings[i].retainer);
        choose_with_parents(&self, picture->findings[i].twin);
    }
    self.chosen[self.count++] = (candidate){graph->code_bytes + literals, 0, COW_RETAINS_CODE};
    self.chosen[self.count++] = (candidate){graph->stack_bytes, 0, COW_RETAINS_STACK};
    self.chosen[self.count++] = (candidate){graph->engine_bytes, 0, COW_RETAINS_TABLES};
    qsort(self.chosen, self.count, sizeof(candidate), compare);

    size_t rest = values + graph->code_bytes + graph->stack_bytes + graph->engine_bytes;
    picture->explained = rest + picture->garbage;
    picture->retainers = pecalloc(self.count + 1, sizeof(cow_retainer), true);
    for (const candidate *each = self.chosen; each < self.chosen + self.count; each++) {
        const cow_row *row = &rows->items[each->row];
        cow_retainer *retainer = &picture->retainers[picture->retainer_count++];
        retainer->role = each->role;
        retainer->bytes = each->bytes;
        retainer->parent = self.places[row->parent] - 1;
        rest -= row->parent == 0 ? each->bytes : 0;
        if (each->row) {
            self.places[each->row] = picture->retainer_count;
            describe(retainer, request, graph, row);
        }
    }
    if (rest > 0) {
        picture->retainers[picture->retainer_count++] =
            (cow_retainer){.role = COW_RETAINS_REST, .parent = COW_NO_RETAINER, .bytes = rest};
    }
    for (uint32_t i = 0; i < picture->finding_count; i++) {
        picture->findings[i].retainer = self.places[picture->findings[i].retainer] - 1;
        picture->findings[i].twin = self.places[picture->findings[i].twin] - 1;
    }
    for (uint32_t i = 0; i < picture->branch_count; i++) {
        picture->branches[i].retainer = self.places[picture->branches[i].retainer] - 1;
    }
    pefree(self.places, true);
    pefree(self.chosen, true);
}
