#include "src/record/code.h"

#include "src/engine/deploys.h"

#define CODE_ROOM ((size_t)8 << 20)
#define NAME_OVERHEAD 120

#define SCHEME_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+-."
#define MAX_SCHEME 32

int cow_code_slot = -1;

void cow_code_init(cow_code *code)
{
    zend_hash_init(&code->names, 0, NULL, NULL, true);
    cow_table_init(&code->functions, CODE_ROOM, NULL);
    cow_memo_init(&code->memo);
    code->unnamed = (cow_function){.name = "{unknown}", .file = "{unknown}"};
}

void cow_code_destroy(cow_code *code)
{
    cow_hash_destroy(&code->names);
    cow_table_destroy(&code->functions);
    cow_memo_destroy(&code->memo);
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
    cow_hash_make_room(&code->names);
    return name_of_entry(zend_hash_str_add_empty_element(&code->names, text, length));
}

const char *cow_code_name(cow_code *code, const char *text)
{
    const zval *entry = zend_hash_str_find(&code->names, text, strlen(text));
    return entry ? name_of_entry(entry) : add_name(code, text, strlen(text));
}

static const char *engine_name(cow_code *code, zend_string *text)
{
    const zval *entry = zend_hash_find(&code->names, text);
    return entry ? name_of_entry(entry) : add_name(code, ZSTR_VAL(text), ZSTR_LEN(text));
}

const char *cow_code_file(cow_code *code, zend_string *name)
{
    const char *text = ZSTR_VAL(name);
    size_t scheme = text[0] == '/' ? 0 : strspn(text, SCHEME_LETTERS);
    bool url =
        scheme > 0 && (strncmp(text + scheme, "://", 3) == 0 || strncasecmp(text, "data:", 5) == 0);
    if (!url || strncasecmp(text, "phar://", 7) == 0 || strncasecmp(text, "file://", 7) == 0) {
        return engine_name(code, name);
    }
    char shown[MAX_SCHEME + sizeof "://..."];
    scheme = MIN(scheme, MAX_SCHEME);
    memcpy(shown, text, scheme);
    memcpy(shown + scheme, "://...", sizeof "://...");
    return cow_code_name(code, shown);
}

bool cow_code_is_file(const cow_code *code, const zend_string *name)
{
    static const char mark[] = ") : eval()'d code";
    const char *text = ZSTR_VAL(name);
    size_t length = ZSTR_LEN(name);
    while (!zend_hash_str_exists(&EG(included_files), text, length) &&
           !zend_hash_str_exists(&code->names, text, length)) {
        if (length < sizeof mark || memcmp(text + length - strlen(mark), mark, strlen(mark)) != 0) {
            return strcmp(text, "Command line code") == 0 ||
                   strcmp(text, "Standard input code") == 0;
        }
        for (length -= strlen(mark); length > 1 && isdigit((unsigned char)text[length - 1]);) {
            length--;
        }
        length--;
    }
    return true;
}

/* The engine makes a method up for a call through __call(), under whatever name was asked for. */
static zend_string *declared_name(const zend_function *function)
{
    const zend_class_entry *scope = function->common.scope;
    zend_string *name = function->common.function_name;
    bool made_up = name && scope && (scope->__call || scope->__callstatic) &&
                   ((function->common.fn_flags & ZEND_ACC_CALL_VIA_TRAMPOLINE) ||
                    (function->type == ZEND_INTERNAL_FUNCTION &&
                     !cow_find_ignoring_case(&scope->function_table, name)));
    if (!made_up) {
        return name;
    }
    bool on_class = (function->common.fn_flags & ZEND_ACC_STATIC) && scope->__callstatic;
    return (on_class || !scope->__call ? scope->__callstatic : scope->__call)->common.function_name;
}

static bool is_getter(const char *name)
{
    const char *hook = strstr(name, "::get");
    return strcasecmp(name, "__get") == 0 || strcasecmp(name, "offsetGet") == 0 ||
           (name[0] == '$' && hook);
}

static cow_function *new_function(cow_code *code, cow_key key, const zend_function *function,
                                  const char *file)
{
    const zend_string *own_name = declared_name(function);
    const zend_class_entry *scope = own_name ? function->common.scope : NULL;
    const char *name = own_name ? ZSTR_VAL(own_name) : "{main}";
    /* As a C string, the name of an anonymous class ends before its file and line. */
    const char *class_name = scope ? ZSTR_VAL(scope->name) : "";
    /* Before 8.4 a closure's name begins with its namespace; from then on it holds a path and a
     * line, which would make the same function another one in the next checkout. */
    name = strstr(name, "{closure") ? "{closure}" : name;

    size_t size = strlen(class_name) + sizeof "::" + strlen(name);
    cow_function *entry = cow_table_add(&code->functions, key, sizeof *entry + size);
    if (!entry) {
        return &code->unnamed;
    }
    char *full_name = (char *)(entry + 1);
    stpcpy(stpcpy(stpcpy(full_name, class_name), scope ? "::" : ""), name);
    entry->name = full_name;
    entry->file = file;
    entry->line = file ? function->op_array.line_start : 0;
    entry->is_getter = scope && is_getter(name);
    return entry;
}

/* PHP's own names last as long as the process, so their addresses identify a built-in. */
static bool is_permanent(const zend_function *function)
{
    const zend_class_entry *scope = function->common.scope;
    return function->type == ZEND_INTERNAL_FUNCTION && function->common.function_name &&
           (GC_FLAGS(function->common.function_name) & IS_STR_PERMANENT) &&
           (!scope || scope->type == ZEND_INTERNAL_CLASS);
}

static zend_never_inline cow_function *function_by_name(cow_code *code,
                                                        const zend_function *function)
{
    bool php = ZEND_USER_CODE(function->type);
    zend_string *own_name = declared_name(function);
    const zend_class_entry *scope = own_name ? function->common.scope : NULL;
    const char *name = own_name ? engine_name(code, own_name) : "";
    const char *class_name = scope ? engine_name(code, scope->name) : "";
    const char *file = php ? cow_code_file(code, function->op_array.filename) : "";
    if (!name || !class_name || !file) {
        return &code->unnamed;
    }
    /* The call hook's short way is not for generators, so one never shares a plain function's
     * entry. */
    cow_key key =
        cow_key_add((function->common.fn_flags & ZEND_ACC_GENERATOR) != 0, (uintptr_t)name);
    key = cow_key_add(key, (uintptr_t)class_name);
    key = cow_key_add(key, cow_key_place(file, php ? function->op_array.line_start : 0));
    cow_function *entry = cow_table_find(&code->functions, key);
    return entry ? entry : new_function(code, key, function, php ? file : NULL);
}

/* In a server, the addresses in opcache's memory identify a function until the code changes. That
 * spares reading its three names in every request. */
static cow_function *function_by_address(cow_code *code, const zend_function *function)
{
    if (!ZEND_USER_CODE(function->type) || function->op_array.refcount ||
        (function->common.fn_flags & ZEND_ACC_CALL_VIA_TRAMPOLINE)) {
        return function_by_name(code, function);
    }
    cow_key key = cow_memo_key(COW_MEMO_FUNCTION, (uintptr_t)function->op_array.opcodes);
    key = cow_key_add(cow_key_add(key, (uintptr_t)function->common.function_name),
                      (uintptr_t)function->common.scope);
    cow_function **known = (cow_function **)cow_memo_find(&code->memo, key);
    if (known) {
        /* The function that is met next was, as a rule, added next. */
        __builtin_prefetch((const char *)*known + 128);
        __builtin_prefetch((const char *)*known + 192);
        return *known;
    }
    cow_function *entry = function_by_name(code, function);
    if (cow_deploys_cover_function(function) &&
        (known = (cow_function **)cow_memo_add(&code->memo, key, sizeof *known))) {
        *known = entry;
    }
    return entry;
}

cow_function *cow_code_function(cow_code *code, const zend_function *function)
{
    if (!is_permanent(function)) {
        return function_by_address(code, function);
    }
    cow_key key = cow_key_add(cow_key_add(0, (uintptr_t)function->common.function_name),
                              (uintptr_t)function->common.scope);
    cow_function *entry = cow_table_find(&code->functions, key);
    return entry ? entry : new_function(code, key, function, NULL);
}
