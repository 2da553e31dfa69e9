#include "src/trend/sketch.h"

#include "src/heap/reader.h"

/* Of a long stretch of elements, this many are looked into. The others give their type, and their
 * value if it is a number. */
#define OPENED_ELEMENTS 32
#define OPENED_SLOTS 4
#define OPENED_BYTES 64
#define OPENED_LEVELS 2

#define LAST_BYTES 16
#define MOST_SLID 4

static uint64_t digest_bytes(uint64_t digest, const char *bytes, size_t length)
{
    uint64_t words[4];
    for (; length >= sizeof words; bytes += sizeof words, length -= sizeof words) {
        memcpy(words, bytes, sizeof words);
        digest = (digest + (digest >> 29) + words[0] + words[1] * 3 + words[2] * 5 + words[3] * 9) *
                 COW_KEY_FACTOR;
    }
    while (length > 0) {
        digest = digest * 33 + (unsigned char)bytes[--length];
    }
    return digest;
}

static uint64_t digest_value(cow_reader *reader, const zval *value, int levels);

static uint64_t digest_slots(cow_reader *reader, const zval *slot, size_t count, size_t size,
                             int levels)
{
    uint64_t digest = 0;
    for (size_t i = 0; i < MIN(count, OPENED_SLOTS); i++) {
        digest = cow_key_add(
            digest, digest_value(reader, (const zval *)((const char *)slot + i * size), levels));
    }
    return digest;
}

/* The address of a counted value is left out: it says nothing of what is there. */
static uint64_t digest_value(cow_reader *reader, const zval *value, int levels)
{
    uint8_t type = Z_TYPE_P(value);
    if (!Z_REFCOUNTED_P(value)) {
        return type > IS_TRUE ? type + (uint64_t)Z_LVAL_P(value) * 16 : type;
    }
    if (levels == 0 || !cow_read_counted(reader, Z_COUNTED_P(value), type)) {
        return type;
    }
    switch (type) {
        case IS_STRING: {
            size_t length = Z_STRLEN_P(value);
            size_t part = MIN(length, OPENED_BYTES / 2);
            uint64_t start = digest_bytes(length, Z_STRVAL_P(value), part);
            return length == part ? start
                                  : digest_bytes(start, Z_STRVAL_P(value) + length - part, part);
        }
        case IS_ARRAY: {
            const zend_array *array = Z_ARR_P(value);
            return digest_slots(reader, cow_element_at(array, 0), array->nNumUsed,
                                cow_element_size(array), levels - 1);
        }
        case IS_OBJECT: {
            /* Later properties are likelier to change while the list stays the same. */
            const zend_object *object = Z_OBJ_P(value);
            return object->handle +
                   digest_slots(reader, object->properties_table,
                                (size_t)MIN(object->ce->default_properties_count, 1), sizeof(zval),
                                levels - 1);
        }
        case IS_REFERENCE:
            return digest_value(reader, Z_REFVAL_P(value), levels - 1);
        default:
            return type;
    }
}

/* The position of the element that has `count` others before it, or after it. */
static uint32_t position_of(const zend_array *array, size_t count, bool from_end)
{
    if (array->nNumUsed == array->nNumOfElements) {
        return (uint32_t)(from_end ? array->nNumUsed - 1 - count : count);
    }
    for (uint32_t i = 0; i < array->nNumUsed; i++) {
        uint32_t position = from_end ? array->nNumUsed - 1 - i : i;
        if (!Z_ISUNDEF_P(cow_element_at(array, position)) && count-- == 0) {
            return position;
        }
    }
    return array->nNumUsed;
}

/* Integer keys are left out, since many built-ins number the elements anew. */
static uint64_t digest_elements(const zend_array *array, size_t start, size_t count)
{
    size_t after = array->nNumOfElements - 1 - start;
    uint32_t position = position_of(array, MIN(start, after), after < start);
    bool keyed = !(HT_FLAGS(array) & HASH_FLAG_PACKED);
    size_t spacing = count / OPENED_ELEMENTS;
    size_t until_opened = 0;
    uint64_t digest = 0;
    cow_reader reader;
    cow_reader_open(&reader);
    for (; count > 0 && position < array->nNumUsed; position++) {
        const zval *slot = cow_element_at(array, position);
        if (Z_ISUNDEF_P(slot)) {
            continue;
        }
        if (keyed && ((const Bucket *)slot)->key) {
            digest += ((const Bucket *)slot)->h;
        }
        bool opened = until_opened == 0;
        until_opened = opened ? spacing : until_opened - 1;
        digest = digest * 33 + (opened ? digest_value(&reader, slot, OPENED_LEVELS)
                                       : digest_value(&reader, slot, 0));
        count--;
    }
    cow_reader_close(&reader);
    return digest;
}

static bool is_array(const zend_refcounted *value)
{
    return GC_TYPE(value) == IS_ARRAY;
}

size_t cow_value_length(const zend_refcounted *value)
{
    return is_array(value) ? ((const zend_array *)value)->nNumOfElements
                           : ZSTR_LEN((const zend_string *)value);
}

static uint64_t digest_part(const zend_refcounted *value, size_t start, size_t count)
{
    if (count == 0) {
        return 0;
    }
    return is_array(value) ? digest_elements((const zend_array *)value, start, count)
                           : digest_bytes(0, ZSTR_VAL((const zend_string *)value) + start, count);
}

static uint64_t digest_last(const zend_refcounted *value, size_t end)
{
    size_t count = MIN(end, is_array(value) ? 1 : LAST_BYTES);
    return digest_part(value, end - count, count);
}

cow_sketch cow_sketch_glance(const zend_refcounted *value)
{
    size_t length = cow_value_length(value);
    return (cow_sketch){
        .address = (uintptr_t)value, .length = length, .last = digest_last(value, length)};
}

cow_sketch cow_sketch_of(const zend_refcounted *value)
{
    cow_sketch sketch = cow_sketch_glance(value);
    size_t half = sketch.length / 2;
    sketch.front = digest_part(value, 0, half);
    sketch.back = digest_part(value, half, sketch.length - half);
    return sketch;
}

bool cow_sketch_looks_like(const cow_sketch *sketch, const zend_refcounted *value)
{
    return sketch->address == (uintptr_t)value && sketch->length == cow_value_length(value) &&
           sketch->last == digest_last(value, sketch->length);
}

static bool has_front(const cow_sketch *sketch, const zend_refcounted *value)
{
    size_t half = sketch->length / 2;
    return half <= cow_value_length(value) && sketch->front == digest_part(value, 0, half);
}

/* Whether the back half ends at `end`, which is within the value. */
static bool has_back(const cow_sketch *sketch, const zend_refcounted *value, size_t end)
{
    size_t half = sketch->length - sketch->length / 2;
    return half <= end && (half < LAST_BYTES || sketch->last == digest_last(value, end)) &&
           sketch->back == digest_part(value, end - half, half);
}

bool cow_sketch_is_start_of(const cow_sketch *sketch, const zend_refcounted *value)
{
    return sketch->address && sketch->length <= cow_value_length(value) &&
           has_back(sketch, value, sketch->length) && has_front(sketch, value);
}

bool cow_sketch_shares_half(const cow_sketch *sketch, const zend_refcounted *value)
{
    return sketch->length > 1 &&
           (has_back(sketch, value, cow_value_length(value)) || has_front(sketch, value));
}

bool cow_sketch_has_slid_in(const cow_sketch *sketch, const zend_refcounted *value)
{
    size_t length = cow_value_length(value);
    if (!is_array(value) || sketch->last == digest_last(value, length)) {
        return false;
    }
    for (size_t slid = 1; slid <= MOST_SLID && slid < length; slid++) {
        if (has_back(sketch, value, length - slid)) {
            return true;
        }
    }
    return false;
}
