/* Each kind of page against its reference in tests/dumps/pages. When a page changes on purpose,
 * look at it, run `make dumps` and read the diff. */
#include "base/text_file.h"
#include "cli/arguments.h"
#include "job/plan.h"
#include "layout/layout.h"
#include "output/typesetter.h"
#include "support/page_dump.h"
#include "support/unit.h"

#define SHEET "--seed dumps --paper a5"
#define CLASS "class tests/dumps/class.csv --seed dumps --paper a5"
#define BOOK "book tests/dumps/book.ini"
#define THEMED "book --starter ocean --total 12 --seed dumps"

typedef struct {
    const char *name;
    int page; /* among those of all the run's files: 1 is the first, and -1 the last */
    const char *command;
} Case;

static const Case cases[] = {
    {"sheet", 1, SHEET " --size 4 --title 'Maze {n}' --footer 'Printed {date}'"},
    {"sheet-of-four", 1, SHEET " --size 3 --per-page 4 --landscape --name-line"},
    {"answers", -1, SHEET " --size 4 --shape square,circle --per-page 2 --answers"},
    {"shape-circle", 1, SHEET " --size 3 --shape circle"},
    {"shape-hexagon", 1, SHEET " --size 3 --shape hexagon"},
    {"shape-triangle", 1, SHEET " --size 4 --shape triangle"},
    {"shape-octagon", 1, SHEET " --size 3 --shape octagon"},
    {"doors-centre", 1, SHEET " --size 5 --doors centre --braid 100"},
    {"mask", 1, SHEET " --size 10 --mask heart"},
    {"weave", 1, SHEET " --size 5 --weave 100"},
    {"weave-answer", -1, SHEET " --size 5 --weave 100 --answers"},
    {"lesson-field", 1, SHEET " --size 3x4 --lesson multiples:7"},
    {"lesson-quiz", 1, SHEET " --size 3x4 --lesson add:10"},
    {"lesson-answers", -1, SHEET " --size 3x4 --lesson odd,add:10 -n 2 --answers"},
    {"message", 1, SHEET " --size 4 --message 'Hi, you!'"},
    {"message-answer", -1, SHEET " --size 4 --message 'Hi, you!' --answers"},
    {"reveal-answer", -1, SHEET " --size 16 --reveal-picture heart --answers"},
    {"kids", 1, SHEET " --size 4 --template kids"},
    {"large-print", 1, SHEET " --size 4 --template large-print"},
    {"bare", 1, SHEET " --size 4 --template bare"},
    {"theme", 1, SHEET " --size 3 --theme space --border line --logo moon"},
    {"theme-two", 1, SHEET " --size 3 --theme farm --drawing lines --per-page 2 --ink outline"},
    {"theme-answer", -1, SHEET " --size 3 --theme space --answers"},
    {"link", 1, SHEET " --size 3 --link https://example.org/"},
    {"link-two", 1, SHEET " --size 3 --per-page 2 --link https://example.org/ --link-to play"},
    {"daily", 1, "daily --date 2027-03-01 --previous-answer --paper a4"},
    {"class-sheet", 1, CLASS},
    {"class-key", -1, CLASS " --spares 1 --key key.pdf"},
    {"book-title", 1, BOOK},
    {"book-copyright", 2, BOOK},
    {"book-contents", 3, BOOK},
    {"book-tips", 4, BOOK},
    {"book-chapter", 5, BOOK},
    {"book-puzzle", 6, BOOK " --footer Foot"},
    {"book-puzzle-kids", 7, BOOK " --template kids"},
    {"book-puzzles", 10, BOOK},
    {"book-link", 6, BOOK " --link https://example.org/ --no-answers"},
    {"book-answers", -1, BOOK},
    {"book-key", -1, BOOK " --key key.pdf"},
    {"book-press", 7, BOOK " --printer lulu --count 16"},
    {"cover-playful", -1, BOOK " --cover cover.pdf --spine 0.4in"},
    {"cover-elegant", -1, BOOK " --cover cover.pdf --spine 0.4in --cover-style elegant"},
    {"cover-themed", -1, THEMED " --cover cover.pdf --spine 0.4in"},
    {"cover-art-front", -1, BOOK " --cover cover.pdf --cover-part front --cover-art whale"},
    {"book-title-themed", 1, THEMED " --logo starfish --author Author"},
    {"book-contents-themed", 3, THEMED},
    {"book-chapter-themed", 5, THEMED},
    {"book-coloring", 8, THEMED},
    {"book-certificate", -1, BOOK " --certificate --start bee --finish flower"},
    {"book-own-page", 1, BOOK " --printer kdp --count 16 --front-page ocean-backdrop"},
};

/* All that this test knows of planning. */
static bool dump_page(const Arguments *arguments, int number, GString *out, Error *error)
{
    Request request = {
        .options = arguments->options,
        .arguments = (const char *const *)arguments->operands->pdata,
        .argument_count = arguments->operands->len,
    };
    g_autoptr(Typesetter) typesetter = typesetter_create();
    g_autoptr(Document) document = plan_document(&request, typesetter_measurer(typesetter), error);
    if (!document)
        return false;
    const size_t leaf = number > 0 ? (size_t)number - 1 : document->leaves->len + number;
    assert_true(leaf < document->leaves->len);

    g_autoptr(Page) page = page_create(typesetter_measurer(typesetter));
    if (!layout_draw(document, document_leaf(document, leaf), document->grids, page, error))
        return false;
    page_dump(page, out);
    return true;
}

static char *dump_case(const Case *each)
{
    g_auto(GStrv) words = NULL;
    assert_true(g_shell_parse_argv(each->command, NULL, &words, NULL));
    GString *out = g_string_new(NULL);
    g_string_printf(out, "page %d of: mazepress %s\n", each->page, each->command);

    Arguments arguments;
    Error error = {0};
    if (!arguments_parse(words, &arguments, &error) ||
        !dump_page(&arguments, each->page, out, &error))
        fail_msg("%s", error.message);
    arguments_clear(&arguments);
    return g_string_free(out, FALSE);
}

/* The first line that differs, as a message; or NULL. */
static char *find_difference(const char *path, const char *dump)
{
    Error error;
    g_autofree char *reference = text_file_read(path, &error);
    if (!reference)
        return g_strdup(error.message);

    g_auto(GStrv) was = g_strsplit(reference, "\n", -1);
    g_auto(GStrv) now = g_strsplit(dump, "\n", -1);
    for (size_t i = 0; was[i] || now[i]; i++)
        if (!was[i] || !now[i] || !page_dump_lines_agree(was[i], now[i]))
            return g_strdup_printf("%s, line %zu\n-%s\n+%s", path, i + 1, was[i] ? was[i] : "",
                                   now[i] ? now[i] : "");
    return NULL;
}

/* A reference that still agrees is left alone, so a diff shows only the pages that changed. */
static void page_agrees_with_reference(void **state)
{
    const Case *each = *state;
    g_autofree char *path = g_strdup_printf("tests/dumps/pages/%s.txt", each->name);
    g_autofree char *dump = dump_case(each);
    g_autofree char *difference = find_difference(path, dump);
    if (difference && g_getenv("REWRITE_DUMPS"))
        assert_true(g_file_set_contents(path, dump, -1, NULL));
    else if (difference)
        fail_msg("%s\nIf the page was meant to change, run `make dumps`.", difference);
}

TEST(only_small_differences_in_measures_are_let_through)
{
    assert_true(page_dump_lines_agree("at 9.8,-0.1 1.25", "at 10.3,0.2 1.20"));
    assert_false(page_dump_lines_agree("at 9.8,0.1", "at 10.4,0.1"));
    assert_false(page_dump_lines_agree("stroke 1.25", "stroke 1.35"));
    assert_false(page_dump_lines_agree("(12 L)", "(13 L)"));
    assert_false(page_dump_lines_agree("text \"Level 3.5\"", "text \"Level 3.4\""));
    assert_false(page_dump_lines_agree("text 9.0", "text 9.0 bold"));
}

int main(void)
{
    g_setenv("SOURCE_DATE_EPOCH", "1800000000", TRUE);
    struct CMUnitTest tests[G_N_ELEMENTS(cases) + 1] = {
        cmocka_unit_test(only_small_differences_in_measures_are_let_through),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        tests[i + 1] = (struct CMUnitTest){.name = cases[i].name,
                                           .test_func = page_agrees_with_reference,
                                           .initial_state = (void *)&cases[i]};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
