/* A code is a row of base 32 digits:
 *
 *     6 digits   the low 30 bits of the seed
 *     4 digits   version (2 bits), doors (2), shape (3), style (5), low bits of the columns (8)
 *     then       nothing; or 2 digits for a small rectangle: a 9th bit of the columns and 9 bits
 *                of rows; or tagged groups, each a tag digit and a fixed number of digits
 *     2 digits   a CRC-10 of all before, which catches any damage within two neighbouring digits
 *
 * Versions 1 and 2 are free, and 3 is kept to mean that a longer version number follows. */
#include "maze/code.h"

#include <string.h>

enum { DIGIT_BITS = 5, GROUP_DIGITS = 4, MOST_DIGITS = CODE_SIZE * 4 / 5 };
enum { SEED_DIGITS = 6, KIND_DIGITS = 4, RECTANGLE_DIGITS = 2, CHECK_DIGITS = 2 };
enum { SEED_BITS = 30, COLUMN_BITS = 8, RECTANGLE_ROW_BITS = 9, FINGERPRINT_BITS = 29 };
enum { STYLE_SHIFT = 8, SHAPE_SHIFT = 13, DOORS_SHIFT = 16, VERSION_SHIFT = 18 };

static const char alphabet[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"; /* Crockford's */

/* What an ordinary code has no room for. A field that is zero is left out. */
typedef enum {
    FIELD_HIGH_COLUMNS,
    FIELD_ROWS,
    FIELD_WEAVE,
    FIELD_BRAID,
    FIELD_MASK,
    FIELD_FINGERPRINT,
    FIELD_HIGH_SEED,
    FIELD_SYMMETRY,
    FIELD_LETTERS, /* a fingerprint too */
    FIELD_LESSON,
    FIELD_MESSAGE, /* see secret_mark() */
    FIELD_REVEAL,
    FIELD_COUNT
} Field;

/* By tag, so only ever added to. A field takes the first group that holds it. No group has
 * just one digit, since with its tag it would pass for a small rectangle. */
static const struct {
    Field field;
    unsigned digits;
} groups[] = {
    {FIELD_HIGH_COLUMNS, 3},  {FIELD_ROWS, 2},          {FIELD_ROWS, 5},
    {FIELD_WEAVE, 2},         {FIELD_BRAID, 2},         {FIELD_MASK, 2},
    {FIELD_FINGERPRINT, 6},   {FIELD_HIGH_SEED, 2},     {FIELD_SYMMETRY, 2},
    {FIELD_LETTERS, 6},       [12] = {FIELD_LESSON, 6}, [13] = {FIELD_MESSAGE, 6},
    [14] = {FIELD_REVEAL, 6},
};

enum { GROUP_COUNT = sizeof groups / sizeof *groups };

typedef struct {
    uint8_t values[MOST_DIGITS];
    unsigned count, position;
} Digits;

static uint32_t low_bits(uint32_t value, unsigned bits)
{
    return value & ((UINT32_C(1) << bits) - 1);
}

static void put(Digits *digits, uint32_t value, unsigned count)
{
    while (count-- > 0)
        digits->values[digits->count++] = low_bits(value >> count * DIGIT_BITS, DIGIT_BITS);
}

/* Beyond the end it reads zeros, which the comparison with the true code then refuses. */
static uint32_t take(Digits *digits, unsigned count)
{
    uint32_t value = 0;
    for (; count > 0; count--, digits->position++)
        value = value << DIGIT_BITS |
                (digits->position < digits->count ? digits->values[digits->position] : 0);
    return value;
}

/* Zero over digits that end with their own check. */
static uint32_t checksum(const Digits *digits)
{
    enum { BITS = CHECK_DIGITS * DIGIT_BITS, POLYNOMIAL = 0x633 };
    uint32_t sum = low_bits(UINT32_MAX, BITS);
    for (unsigned i = 0; i < digits->count; i++) {
        sum ^= (uint32_t)digits->values[i] << (BITS - DIGIT_BITS);
        for (unsigned bit = 0; bit < DIGIT_BITS; bit++)
            sum = sum << 1 ^ (sum >> (BITS - 1) ? POLYNOMIAL : 0);
    }
    return sum;
}

/* Never zero. */
static uint32_t short_fingerprint(const Mask *mask)
{
    return UINT32_C(1) << FINGERPRINT_BITS | low_bits(mask->fingerprint, FINGERPRINT_BITS);
}

static void put_fields(Digits *digits, uint32_t fields[FIELD_COUNT])
{
    uint32_t others = fields[FIELD_HIGH_COLUMNS] >> 1 | fields[FIELD_ROWS] >> RECTANGLE_ROW_BITS;
    for (Field field = FIELD_WEAVE; field < FIELD_COUNT; field++)
        others |= fields[field];
    const uint32_t rectangle =
        fields[FIELD_HIGH_COLUMNS] << RECTANGLE_ROW_BITS | fields[FIELD_ROWS];
    if (rectangle && !others)
        put(digits, rectangle, RECTANGLE_DIGITS);

    for (unsigned tag = 0; others && tag < GROUP_COUNT; tag++) {
        uint32_t *value = &fields[groups[tag].field];
        if (*value && *value >> groups[tag].digits * DIGIT_BITS == 0) {
            put(digits, tag, 1);
            put(digits, *value, groups[tag].digits);
            *value = 0;
        }
    }
}

static Digits encode(const Recipe *recipe)
{
    const GridSpec grid = grid_spec_canonical(&recipe->grid);
    uint32_t fields[FIELD_COUNT] = {
        [FIELD_HIGH_COLUMNS] = grid.size.columns >> COLUMN_BITS,
        [FIELD_ROWS] = grid.size.rows,
        [FIELD_WEAVE] = recipe->weave,
        [FIELD_BRAID] = recipe->braid,
        [FIELD_MASK] = grid.mask ? grid.mask->id : 0,
        [FIELD_HIGH_SEED] = recipe->seed >> SEED_BITS,
        [FIELD_SYMMETRY] = recipe->symmetry,
        [FIELD_LESSON] = lesson_pack(&recipe->lesson),
    };
    if (grid.mask && !grid.mask->id)
        fields[grid.mask->least_across ? FIELD_LETTERS : FIELD_FINGERPRINT] =
            short_fingerprint(grid.mask);
    if (recipe->secret.kind)
        fields[secret_is_drawn(&recipe->secret) ? FIELD_REVEAL : FIELD_MESSAGE] =
            secret_mark(&recipe->secret, recipe->seed);
    Digits digits = {.count = 0};
    put(&digits, recipe->seed, SEED_DIGITS);
    put(&digits,
        (uint32_t)recipe->doors << DOORS_SHIFT | (uint32_t)grid.tiling->id << SHAPE_SHIFT |
            (uint32_t)recipe->style->id << STYLE_SHIFT | low_bits(grid.size.columns, COLUMN_BITS),
        KIND_DIGITS);
    put_fields(&digits, fields);
    return digits;
}

void code_format(const Recipe *recipe, char code[CODE_SIZE])
{
    Digits digits = encode(recipe);
    put(&digits, checksum(&digits), CHECK_DIGITS);
    for (unsigned i = 0; i < digits.count; i++) {
        if (i > 0 && i % GROUP_DIGITS == 0)
            *code++ = '-';
        *code++ = alphabet[digits.values[i]];
    }
    *code = '\0';
}

/* The bytes of a space or a dash, also as a word processor or a PDF reader gives them. */
static size_t separator_length(const char *text)
{
    static const char *const separators[] = {" ",      "-",      "\t",     "\n",     "\r",
                                             "\u00a0", "\u00ad", "\u2009", "\u2010", "\u2011",
                                             "\u2012", "\u2013", "\u2014", "\u202f", "\u2212"};
    for (size_t i = 0; i < sizeof separators / sizeof *separators; i++)
        if (strncmp(text, separators[i], strlen(separators[i])) == 0)
            return strlen(separators[i]);
    return 0;
}

static int digit_value(char letter)
{
    const int upper = letter >= 'a' && letter <= 'z' ? letter - 'a' + 'A' : letter;
    const char *found = strchr(alphabet, upper == 'O' ? '0' : strchr("IL", upper) ? '1' : upper);
    return found ? (int)(found - alphabet) : -1;
}

static bool read_digits(const char *code, Digits *digits, Error *error)
{
    static const char example[] = "a code is 12 or more letters and digits, with no U, and is "
                                  "printed beside its maze";
    *digits = (Digits){.count = 0};
    for (const char *next = code; *next;) {
        const size_t skipped = separator_length(next);
        if (!skipped && (digit_value(*next) < 0 || digits->count == MOST_DIGITS))
            return error_request(error, "\"%.60s\" is not a maze code; %s", code, example);
        if (!skipped)
            put(digits, (uint32_t)digit_value(*next), 1);
        next += skipped ? skipped : 1;
    }
    if (digits->count < SEED_DIGITS + KIND_DIGITS + CHECK_DIGITS)
        return error_request(error, "the code \"%.60s\" is too short; %s", code, example);
    if (checksum(digits) != 0)
        return error_request(
            error, "the code \"%.60s\" has a mistake in it; check it against the sheet", code);
    digits->count -= CHECK_DIGITS;
    return true;
}

static bool take_fields(Digits *digits, uint32_t fields[FIELD_COUNT])
{
    if (digits->count - digits->position == RECTANGLE_DIGITS) {
        const uint32_t rectangle = take(digits, RECTANGLE_DIGITS);
        fields[FIELD_HIGH_COLUMNS] = rectangle >> RECTANGLE_ROW_BITS;
        fields[FIELD_ROWS] = low_bits(rectangle, RECTANGLE_ROW_BITS);
    }
    while (digits->position < digits->count) {
        const uint32_t tag = take(digits, 1);
        if (tag >= GROUP_COUNT || groups[tag].digits == 0)
            return false;
        fields[groups[tag].field] = take(digits, groups[tag].digits);
    }
    return true;
}

static bool is_known_mask(uint32_t id)
{
    const BuiltinMask *mask = builtin_masks;
    while (mask->name && mask->id != id)
        mask++;
    return mask->name;
}

/* False if the code holds something that this version does not know. */
static bool decode(Digits *digits, Recipe *recipe, uint32_t fields[FIELD_COUNT])
{
    const uint32_t seed = take(digits, SEED_DIGITS), kind = take(digits, KIND_DIGITS);
    if (kind >> VERSION_SHIFT != 0 || !take_fields(digits, fields))
        return false;
    *recipe = (Recipe){
        .grid.tiling = tiling_with_id(low_bits(kind >> SHAPE_SHIFT, DOORS_SHIFT - SHAPE_SHIFT)),
        .grid.size.columns =
            fields[FIELD_HIGH_COLUMNS] << COLUMN_BITS | low_bits(kind, COLUMN_BITS),
        .grid.size.rows = fields[FIELD_ROWS],
        .style = style_with_id(low_bits(kind >> STYLE_SHIFT, SHAPE_SHIFT - STYLE_SHIFT)),
        .seed = fields[FIELD_HIGH_SEED] << SEED_BITS | seed,
        .doors = (Doors)(kind >> DOORS_SHIFT),
        .weave = (uint8_t)fields[FIELD_WEAVE],
        .braid = (uint8_t)fields[FIELD_BRAID],
        .symmetry = (Symmetry)fields[FIELD_SYMMETRY],
    };
    return lesson_unpack(fields[FIELD_LESSON], &recipe->lesson) && recipe->grid.tiling &&
           recipe->style && fields[FIELD_SYMMETRY] < SYMMETRY_COUNT &&
           (!fields[FIELD_MASK] || is_known_mask(fields[FIELD_MASK]));
}

static bool check_letters(const char *code, uint32_t fingerprint, const Mask *given, Error *error)
{
    if (!given || !given->least_across)
        return error_option(error, "mask-text",
                            "the maze %.60s is in the shape of letters; give them with --mask-text",
                            code);
    return short_fingerprint(given) == fingerprint ||
           error_option(
               error, "mask-text",
               "the maze %.60s spells something else; give --mask-text the letters that it shows",
               code);
}

/* The mask itself, or whichever of its variants has the fingerprint. */
static const Mask *find_reading(const Mask *mask, uint32_t fingerprint) // NOLINT(misc-no-recursion)
{
    if (!mask || short_fingerprint(mask) == fingerprint)
        return mask;
    const Mask *found = NULL;
    for (MaskVariant which = 0; !found && which < MASK_VARIANT_COUNT; which++)
        found = find_reading(mask->variants[which], fingerprint);
    return found;
}

static bool find_mask(const char *code, const uint32_t fields[FIELD_COUNT], const Mask *given,
                      const Mask **mask, Error *error)
{
    if (fields[FIELD_MASK])
        return (*mask = mask_builtin(fields[FIELD_MASK], error));
    if (fields[FIELD_LETTERS])
        return check_letters(code, fields[FIELD_LETTERS], *mask = given, error);
    if (!fields[FIELD_FINGERPRINT])
        return true;
    if (!given)
        return error_option(
            error, "mask",
            "the maze %.60s was made with a mask file; give the same one with --mask", code);
    *mask = given->id ? NULL : find_reading(given, fields[FIELD_FINGERPRINT]);
    return *mask ||
           error_option(error, "mask",
                        "the maze %.60s was made with a different mask; give --mask the file "
                        "that it was made with",
                        code);
}

static bool find_words(const char *code, const Given *given, size_t count, Lesson *lesson,
                       Error *error)
{
    if (!lesson->kind || !lesson_needs_words(lesson))
        return true;
    for (size_t i = 0; i < count; i++)
        if (given[i].lesson.kind == lesson->kind && given[i].lesson.number == lesson->number)
            return (lesson->words = given[i].lesson.words);
    return error_option(error, "lesson", "the maze %.60s was made with %s %s", code,
                        given->lesson.kind ? "another" : "a",
                        lesson->kind->takes == TAKES_TEXT
                            ? "word to spell; give it as it was typed, with --lesson spell:WORD"
                            : "lesson file; give the same one with --lesson");
}

static bool find_given(const char *code, const uint32_t fields[FIELD_COUNT], const Given *given,
                       size_t count, Recipe *recipe, Error *error)
{
    const uint32_t mark = fields[FIELD_MESSAGE] ? fields[FIELD_MESSAGE] : fields[FIELD_REVEAL];
    bool has_mask = false, has_secret = mark == 0;
    for (size_t i = 0; i < count && !has_mask; i++)
        has_mask = find_mask(code, fields, given[i].mask, &recipe->grid.mask, error);
    for (size_t i = 0; i < count && has_mask && !has_secret; i++)
        has_secret = secret_find(code, fields[FIELD_MESSAGE], mark, recipe->seed, &given[i].secret,
                                 &recipe->secret, error);
    return has_mask && has_secret && find_words(code, given, count, &recipe->lesson, error);
}

bool code_parse_among(const char *code, const Given *given, size_t count, Recipe *recipe,
                      Error *error)
{
    Digits digits;
    uint32_t fields[FIELD_COUNT] = {0};
    if (!read_digits(code, &digits, error))
        return false;
    if (!decode(&digits, recipe, fields))
        return error_request(error,
                             "the code \"%.60s\" comes from a newer version of mazepress; "
                             "check it against the sheet, then upgrade",
                             code);
    if (!find_given(code, fields, given, count, recipe, error))
        return false;
    if (!recipe_check(recipe, error))
        return error_prefix(error, "the code \"%.60s\" is of no maze: ", code);

    /* One maze has one code, so records and class lists can compare codes. */
    const Digits again = encode(recipe);
    return (again.count == digits.count && !memcmp(again.values, digits.values, again.count)) ||
           error_request(error, "the code \"%.60s\" is of no maze; check it against the sheet",
                         code);
}

bool code_parse(const char *code, const Mask *mask, Recipe *recipe, Error *error)
{
    return code_parse_among(code, &(Given){.mask = mask}, 1, recipe, error);
}
