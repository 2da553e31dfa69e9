#include "src/record/code.h"

#define CODE_ROOM ((size_t)8 << 20)
#define NAME_OVERHEAD 120

int cow_code_slot = -1;

void cow_code_init(cow_code *code)
{
    zend_hash_init(&code->names, 0, NULL, NULL, true);
    cow_table_init(&code->functions, CODE_ROOM, NULL);
    code->unnamed = (cow_function){.name = "{unknown}", .file = "{unknown}"};
}

void cow_code_destroy(cow_code *code)
{
    zend_hash_destroy(&code->names);
    cow_table_destroy(&code->functions);
}

static const char *name_of_entry(const zval *entry)
{
    return ZSTR_VAL(((const Bucket *)entry)->key);
}

static const char *add_name(cow_code *code, const char *text, size_t length)
{
    if (!cow_table_charge(&code->functions, length + NAME_OVERHEAD)) {
        return NULL;
    }
    return name_of_entry(zend_hash_str_add_empty_element(&code->names, text, length));
}

const char *cow_code_name(cow_code *code, const char *text)
{
    const zval *entry = zend_hash_str_find(&code->names, text, strlen(text));
    return entry ? name_of_entry(entry) : add_name(code, text, strlen(text));
}

/* As a C string, the name of an anonymous class ends before its file and line. */
static const char *engine_name(cow_code *code, zend_string *text, const char *absent)
{
    if (!text) {
        return absent;
    }
    const zval *entry = zend_hash_find(&code->names, text);
    return entry ? name_of_entry(entry) : add_name(code, ZSTR_VAL(text), ZSTR_LEN(text));
}

static bool is_getter(const char *name)
{
    const char *hook = strstr(name, "::get");
    return strcasecmp(name, "__get") == 0 || strcasecmp(name, "offsetGet") == 0 ||
           (name[0] == '$' && hook);
}

cow_function *cow_code_function(cow_code *code, const zend_function *function)
{
    bool php = ZEND_USER_CODE(function->type);
    zend_string *own_name = function->common.function_name;
    const zend_class_entry *scope = own_name ? function->common.scope : NULL;
    const char *name = engine_name(code, own_name, "{main}");
    const char *class_name = engine_name(code, scope ? scope->name : NULL, "");
    const char *file = engine_name(code, php ? function->op_array.filename : NULL, "");
    uint32_t line = php ? function->op_array.line_start : 0;
    bool generator = (function->common.fn_flags & ZEND_ACC_GENERATOR) != 0;
    if (!name || !class_name || !file) {
        return &code->unnamed;
    }

    /* A generator never shares an entry with a plain function: the call hook tells them apart by
     * it. */
    cow_key key = cow_key_add(generator, (uintptr_t)name);
    key = cow_key_add(cow_key_add(key, (uintptr_t)class_name), cow_key_place(file, line));
    cow_function *entry = cow_table_find(&code->functions, key);
    if (entry) {
        return entry;
    }
    size_t size = strlen(class_name) + sizeof "::" + strlen(name);
    entry = cow_table_add(&code->functions, key, sizeof *entry + size);
    if (!entry) {
        return &code->unnamed;
    }
    char *full_name = (char *)(entry + 1);
    snprintf(full_name, size, "%s%s%s", class_name, scope ? "::" : "", name);
    entry->name = full_name;
    entry->file = php ? file : NULL;
    entry->line = line;
    entry->is_getter = scope && is_getter(name);
    return entry;
}
