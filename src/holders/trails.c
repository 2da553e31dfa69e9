#include "src/holders/trails.h"

#include "src/engine/deploys.h"
#include "src/engine/frames.h"
#include "src/engine/teardown.h"
#include "src/heap/reader.h"

#define NOWHERE UINT32_MAX
#define REQUEST_INPUTS (sizeof PG(http_globals) / sizeof(zval))

static bool is_of_frame(uint8_t kind)
{
    return kind == COW_LINK_VARIABLE || kind == COW_LINK_GLOBAL || kind == COW_LINK_THIS ||
           kind == COW_LINK_LOOP;
}

static uint32_t position_of_key(const zend_array *table, const void *key, zend_ulong index)
{
    if (HT_IS_PACKED(table)) {
        return key ? NOWHERE : (uint32_t)index;
    }
    for (uint32_t i = 0; i < table->nNumUsed; i++) {
        const Bucket *bucket = &table->arData[i];
        if (!Z_ISUNDEF(bucket->val) && bucket->key == key && (key || bucket->h == index)) {
            return i;
        }
    }
    return NOWHERE;
}

static uint32_t position_in_frame(const cow_link *link)
{
    const zend_execute_data *frame = link->owner;
    const zend_op_array *code = &frame->func->op_array;
    if (link->kind == COW_LINK_THIS) {
        return 0;
    }
    if (link->kind == COW_LINK_LOOP) {
        return EX_VAR_TO_NUM(code->opcodes[link->index].result.var);
    }
    if (cow_frame_symbol_table(frame)) {
        return link->name ? position_of_key(cow_frame_symbol_table(frame), link->name, 0) : NOWHERE;
    }
    for (int i = 0; i < code->last_var; i++) {
        if (code->vars[i] == link->name) {
            return (uint32_t)i;
        }
    }
    return NOWHERE;
}

static cow_trail_step root_step(const cow_link *link, const zend_execute_data *top,
                                const zend_refcounted *value)
{
    cow_trail_step step = {.position = NOWHERE, .kind = link->kind};
    if (is_of_frame(link->kind)) {
        for (; top && top != link->owner && step.frame < UINT16_MAX; step.frame++) {
            top = top->prev_execute_data;
        }
        step.position = top && top == link->owner && cow_deploys_cover(top, 1)
                            ? position_in_frame(link)
                            : NOWHERE;
    } else if (link->kind == COW_LINK_ENGINE && link->index == COW_ROOT_REQUEST_INPUT) {
        for (uint32_t i = 0; i < REQUEST_INPUTS; i++) {
            const zval *input = &PG(http_globals)[i];
            step.position =
                Z_TYPE_P(input) == IS_ARRAY && Z_COUNTED_P(input) == value ? i : step.position;
        }
    }
    return step;
}

static uint32_t position_in(const zend_refcounted *holder, const cow_link *link,
                            const zend_refcounted *value)
{
    const zend_array *array = (const zend_array *)holder;
    if (GC_TYPE(holder) != IS_ARRAY) {
        return link->kind == COW_LINK_PROPERTY ? (uint32_t)link->index : NOWHERE;
    }
    switch (link->kind) {
        case COW_LINK_ELEMENT:
            return position_of_key(array, NULL, link->index);
        case COW_LINK_ENTRY:
            return link->name ? position_of_key(array, link->name, 0) : NOWHERE;
        case COW_LINK_KEY:
            return position_of_key(array, value, 0);
        default:
            return NOWHERE;
    }
}

void cow_trails_add(cow_trails *trails, const cow_link *links, const cow_link *last,
                    const zend_execute_data *top, const zend_refcounted *value)
{
    size_t end = trails->count + 1U;
    for (const cow_link *link = last; link->parent != COW_NO_PARENT; link = &links[link->parent]) {
        end++;
    }
    trails->broken |= end > COW_TRAIL_STEPS;
    const cow_link *link = last;
    for (size_t at = end; !trails->broken && at-- > trails->count;) {
        cow_trail_step *step = &trails->steps[at];
        if (link->parent == COW_NO_PARENT) {
            *step = root_step(link, top, value);
        } else {
            const cow_link *parent = &links[link->parent];
            *step = (cow_trail_step){.position = position_in(parent->value, link, value),
                                     .kind = link->kind};
            link = parent;
            value = parent->value;
        }
        step->is_last = at + 1 == end;
        trails->broken |= step->position == NOWHERE;
    }
    trails->count = trails->broken ? 0 : (uint8_t)end;
}

typedef struct {
    cow_reader reader;
    const zend_execute_data *top;
    const zend_refcounted *reached; /* it has passed the reader */
    cow_key digest;
} follower;

static const zval *slot_in_table(follower *self, const zend_array *table, uint32_t position)
{
    if (position >= table->nNumUsed) {
        return NULL;
    }
    const zval *slot = cow_element_at(table, position);
    const Bucket *bucket = (const Bucket *)slot;
    self->digest = cow_key_add(
        self->digest, HT_IS_PACKED(table) ? position : bucket->h * 2 + (bucket->key != NULL));
    return slot;
}

static const zval *slot_in_frame(follower *self, const cow_trail_step *step)
{
    const zend_execute_data *frame = self->top;
    for (uint16_t i = 0; frame && i < step->frame; i++) {
        frame = frame->prev_execute_data;
    }
    if (!frame || !cow_frame_is_php(frame) || cow_frame_is_closing(frame) ||
        !cow_frame_has_opline(frame)) {
        return NULL;
    }
    const zend_op_array *code = &frame->func->op_array;
    const zend_array *table = cow_frame_symbol_table(frame);
    self->digest =
        cow_key_add(cow_key_add(self->digest, (uintptr_t)frame->opline + (table != NULL)),
                    (uintptr_t)code->scope);
    if (step->kind == COW_LINK_THIS) {
        return &frame->This;
    }
    if (step->kind == COW_LINK_LOOP || !table) {
        return step->position < (uint32_t)code->last_var + code->T
                   ? ZEND_CALL_VAR_NUM(frame, step->position)
                   : NULL;
    }
    const zval *slot =
        cow_read_table(&self->reader, table) ? slot_in_table(self, table, step->position) : NULL;
    if (slot && Z_TYPE_P(slot) == IS_INDIRECT) {
        return cow_read_block(&self->reader, Z_INDIRECT_P(slot), sizeof *slot) ? Z_INDIRECT_P(slot)
                                                                               : NULL;
    }
    return slot;
}

static const zval *slot_of(follower *self, const cow_trail_step *step)
{
    if (is_of_frame(step->kind)) {
        return slot_in_frame(self, step);
    }
    if (step->kind == COW_LINK_ENGINE) {
        return &PG(http_globals)[step->position];
    }
    if (!self->reached ||
        GC_TYPE(self->reached) != (step->kind == COW_LINK_PROPERTY ? IS_OBJECT : IS_ARRAY)) {
        return NULL;
    }
    self->digest = cow_key_add(self->digest, GC_REFCOUNT(self->reached) > 1);
    if (step->kind != COW_LINK_PROPERTY) {
        return slot_in_table(self, (const zend_array *)self->reached, step->position);
    }
    const zend_object *object = (const zend_object *)self->reached;
    self->digest = cow_key_add(self->digest, ZSTR_H(object->ce->name));
    return step->position < (uint32_t)object->ce->default_properties_count
               ? &object->properties_table[step->position]
               : NULL;
}

/* Moves on to the step's value, and returns the address of the pointer to it; or NULL. */
static const void *take(follower *self, const cow_trail_step *step, const zend_refcounted *value)
{
    cow_key before = self->digest;
    const zval *slot = slot_of(self, step);
    if (slot && step->kind == COW_LINK_KEY) {
        /* The key is the program's data, and no part of a name. */
        const Bucket *bucket = (const Bucket *)slot;
        bool holds = !HT_IS_PACKED((const zend_array *)self->reached) && !Z_ISUNDEF_P(slot) &&
                     (const void *)bucket->key == value;
        self->digest = before;
        self->reached = value;
        return holds ? (const void *)&bucket->key : NULL;
    }
    if (slot && Z_ISREF_P(slot)) {
        self->digest = cow_key_add(self->digest, IS_REFERENCE);
        slot =
            cow_read_counted(&self->reader, Z_REF_P(slot), IS_REFERENCE) ? Z_REFVAL_P(slot) : NULL;
    }
    if (!slot || Z_TYPE_P(slot) < IS_STRING || Z_TYPE_P(slot) > IS_OBJECT) {
        return NULL;
    }
    self->reached = cow_read_counted(&self->reader, Z_COUNTED_P(slot), Z_TYPE_P(slot));
    return self->reached ? slot : NULL;
}

cow_key cow_trails_follow(const cow_trails *trails, const zend_execute_data *top,
                          const zend_refcounted *value, const zval *writer)
{
    const void *ends[COW_TRAIL_STEPS];
    size_t holders = 0;
    bool good = true;
    follower self;
    self.top = top;
    self.reached = NULL;
    self.digest = COW_KEY_FACTOR;
    cow_reader_open(&self.reader);
    for (const cow_trail_step *step = trails->steps; good && step < trails->steps + trails->count;
         step++) {
        const void *slot = take(&self, step, value);
        good = slot && slot != writer && (!step->is_last || self.reached == value);
        if (step->is_last) {
            for (size_t i = 0; i < holders; i++) {
                good &= ends[i] != slot;
            }
            ends[holders++] = slot;
        }
    }
    cow_reader_close(&self.reader);
    return good ? self.digest : 0;
}
