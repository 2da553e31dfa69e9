#include "src/report/remedy.h"

#include "src/report/term.h"

#define MAX_ARGUMENTS 48

/* Where one of these does not hold, the program wants both versions of its value. */
#define PURPOSE (COW_IF(MAY_STAY) | COW_IF(PART_SUFFICES) | COW_IF(OLD_UNWANTED))

static const char *const roles[COW_ROLE_COUNT] = {
    [COW_ROLE_VARIABLE] = "variable",   [COW_ROLE_HOLDER] = "holder",
    [COW_ROLE_ORIGIN] = "origin",       [COW_ROLE_CALLER] = "caller",
    [COW_ROLE_FUNCTIONS] = "functions", [COW_ROLE_OTHERS] = "others",
    [COW_ROLE_STATEMENT] = "statement", [COW_ROLE_READ] = "read",
};

static const cow_sentence advice[] = {
#define COW_REMEDY(name, id, operands, conditions) COW_SAY_ADVICE_##name,
#include "src/record/remedies/all.def"
};

static const cow_sentence clauses[] = {
#define COW_CONDITION(name, code) COW_SAY_CONDITION_##name,
#include "src/record/remedies/all.def"
};

#define EACH_OPEN(remedy, condition)                                                               \
    for (cow_conditions rest = (remedy)->open, condition;                                          \
         rest && ((condition) = __builtin_ctzll(rest), true); rest &= rest - 1)

/* Several functions are read from the outermost in. */
static void say_role(smart_str *out, const cow_remedy *remedy, cow_role role)
{
    int left = 0;
    for (int i = 0; i < remedy->operand_count; i++) {
        left += remedy->operands[i].role == role;
    }
    for (int i = remedy->operand_count; i-- > 0;) {
        if (remedy->operands[i].role == role) {
            cow_say_term(out, remedy->operands[i].name);
            cow_say(out, COW_SAY_NEXT_ITEM, COW_COUNT("left", --left));
        }
    }
}

static void write_words(cow_writer *out, const char *key, smart_str *words)
{
    zval text;
    ZVAL_STR(&text, smart_str_extract(words));
    out->value(out, key, &text);
}

static void write_advice(cow_writer *out, const cow_remedy *remedy, const cow_argument *arguments)
{
    smart_str words = {0};
    smart_str conditions = {0};
    cow_say_with(&words, advice[remedy->kind], arguments);
    EACH_OPEN(remedy, condition)
    {
        cow_say_with(&conditions, clauses[condition], arguments);
        cow_say(&conditions, COW_SAY_NEXT_CONDITION,
                COW_COUNT("left", __builtin_popcountll(rest) - 1));
    }
    cow_say(&words, cow_remedy_row_of(remedy)->id ? COW_SAY_PROVIDED : COW_SAY_NEEDED_PROVIDED,
            COW_STRING("conditions", conditions.s), COW_FLAG("purpose", remedy->open & PURPOSE));
    smart_str_free(&conditions);
    smart_str_0(&words);
    /* A sentence may begin with a term, which is PHP or a noun with its article. */
    char *text = words.s ? ZSTR_VAL(words.s) : NULL;
    if (text &&
        (!strncmp(text, "the ", 4) || !strncmp(text, "an ", 3) || !strncmp(text, "a ", 2))) {
        text[0] = (char)(text[0] - 'a' + 'A');
    }
    write_words(out, "advice", &words);
}

static void write_operand(cow_writer *out, const char *key, const cow_remedy_operand *operand)
{
    cow_write_map(out, key);
    if (operand->role == COW_ROLE_CALLER || operand->role == COW_ROLE_FUNCTIONS) {
        cow_write_text(out, "name", operand->function);
    } else {
        cow_write_place_name(out, "name", operand->name);
        cow_write_text(out, "function", operand->function);
    }
    cow_write_file(out, operand->line ? operand->file : NULL, operand->line);
    cow_write_end(out);
}

static void write_role(cow_writer *out, const cow_remedy *remedy, cow_role role)
{
    const cow_remedy_operand *first = cow_remedy_get(remedy, role);
    if (cow_role_is_list(role)) {
        cow_write_list(out, roles[role]);
        for (int i = 0; i < remedy->operand_count; i++) {
            if (remedy->operands[i].role == role) {
                write_operand(out, NULL, &remedy->operands[i]);
            }
        }
        cow_write_end(out);
    } else if (first && (first->name || first->line)) {
        write_operand(out, roles[role], first);
    } else {
        cow_write_text(out, roles[role], NULL);
    }
}

static void write_data(cow_writer *out, const cow_remedy *remedy, const cow_argument *arguments)
{
    const cow_remedy_row *row = cow_remedy_row_of(remedy);
    cow_write_map(out, "remedy");
    cow_write_text(out, "id", row->id);
    cow_write_map(out, "operands");
    for (cow_role role = 0; role < COW_ROLE_COUNT; role++) {
        if (row->roles & (1U << role)) {
            write_role(out, remedy, role);
        }
    }
    cow_write_end(out);
    cow_write_list(out, "conditions");
    EACH_OPEN(remedy, condition)
    {
        cow_write_text(out, NULL, cow_condition_code(condition));
    }
    cow_write_end(out);
    cow_write_list(out, "condition_texts");
    EACH_OPEN(remedy, condition)
    {
        smart_str words = {0};
        cow_say_with(&words, clauses[condition], arguments);
        write_words(out, NULL, &words);
    }
    cow_write_end(out);
    cow_write_end(out);
}

void cow_write_remedy(cow_writer *out, const cow_remedy *remedy, const cow_argument *more)
{
    smart_str names[COW_ROLE_COUNT] = {0};
    cow_argument arguments[MAX_ARGUMENTS + 1];
    size_t count = 0;
    for (uint8_t i = 0; i < remedy->operand_count; i++) {
        const cow_remedy_operand *operand = &remedy->operands[i];
        cow_role role = operand->role;
        if (role >= COW_ROLE_STATEMENT) {
            arguments[count++] = COW_DIGITS(roles[role], operand->line);
        } else if (operand == cow_remedy_get(remedy, role)) {
            say_role(&names[role], remedy, role);
            arguments[count++] = COW_STRING(roles[role], names[role].s);
        }
    }
    while (more->name && count < MAX_ARGUMENTS) {
        arguments[count++] = *more++;
    }
    arguments[count] = (cow_argument){0};

    write_advice(out, remedy, arguments);
    if (cow_remedy_row_of(remedy)->id) {
        write_data(out, remedy, arguments);
    } else {
        cow_write_text(out, "remedy", NULL);
    }
    cow_write_bool(out, "proved", remedy->kind != COW_REMEDY_NONE && !remedy->open);
    for (int role = 0; role < COW_ROLE_COUNT; role++) {
        smart_str_free(&names[role]);
    }
}
