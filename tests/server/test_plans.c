#include <malloc.h>

#include "base/bundle.h"
#include "job/job.h"
#include "server/caps.h"
#include "server/plans.h"
#include "support/unit.h"

/* `words` are keys and values by turns, with spaces between. */
static Plan *make_plan(Command command, const char *words, const char *book)
{
    Error error = {0};
    Plan *plan = plan_create(command);
    g_autofree char *all = g_strconcat("seed 1 pages 1 format svg ", words, NULL);
    g_auto(GStrv) pairs = g_strsplit(all, " ", -1);
    for (char **pair = pairs; *pair; pair += 2)
        if (!options_set(plan->options, pair[0], pair[1], ORIGIN_USER, &error))
            fail_msg("%s", error.message);
    g_autoptr(GBytes) input = book ? g_bytes_new(book, strlen(book)) : NULL;
    plan_identify(plan, input);
    plan->document = job_plan(&(Request){.options = plan->options, .input = input}, &error);
    if (!plan->document)
        fail_msg("%s", error.message);
    return plan;
}

static char *write_chapters(int count)
{
    GString *book = g_string_new(NULL);
    for (int i = 0; i < count; i++)
        g_string_append_printf(book, "[Chapter %d]\ncount = 1\n", i);
    return g_string_free(book, false);
}

static void add_file(Bundle *bundle, const char *name, const char *head, const char *row, int rows,
                     const char *tail)
{
    g_autoptr(GString) text = g_string_new(head);
    for (int i = 0; i < rows; i++) {
        g_autofree char *number = g_strdup_printf("%d", i);
        g_autoptr(GString) line = g_string_new(row);
        g_string_replace(line, "#", number, 0);
        g_string_append(text, line->str);
    }
    g_string_append(text, tail);
    g_autoptr(GBytes) bytes = g_bytes_new(text->str, text->len);
    bundle_add(bundle, name, bytes);
}

/* Under the address sanitizer, this is always 0. */
static size_t bytes_in_use(void)
{
    const struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

static void assert_weighs_enough(Command command, const char *words, const char *book)
{
    Plans plans = {0};
    Plan *plan = make_plan(command, words, book);
    plans_keep(&plans, plan);
    plan_release(plan);
    const size_t weight = plans.weight, before = bytes_in_use();
    plans_clear(&plans);
    const size_t freed = before - MIN(before, bytes_in_use());
    if (weight == 0 || freed > weight)
        fail_msg("%s: weighs %zu, but holds %zu", words, weight, freed);
}

TEST(a_plan_weighs_no_less_than_the_memory_that_it_holds)
{
    g_autoptr(Bundle) files = bundle_create(".");
    add_file(files, "arcs.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'>",
             "<circle cx='4' cy='4' r='4'/>", 2000, "</svg>");
    add_file(files, "disc.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'>",
             "<circle cx='4' cy='4' r='4'/>", 1, "</svg>");
    add_file(files, "words.csv", "Right,Wrong\n", "r#,w#\n", 9000, "");
    add_file(files, "words.ini", "code = fr\n[pictures]\n", "p# = q\n", 9000, "");
    g_autofree char *chapters = write_chapters(100);

    assert_weighs_enough(COMMAND_SHEET, "count 1", NULL);
    assert_weighs_enough(COMMAND_SHEET, "count 2000 size tiny answers yes booklet yes", NULL);
    assert_weighs_enough(COMMAND_SHEET, "start arcs.svg", NULL);
    assert_weighs_enough(COMMAND_SHEET, "mask disc.svg", NULL);
    assert_weighs_enough(COMMAND_SHEET, "lesson words.csv", NULL);
    assert_weighs_enough(COMMAND_SHEET, "language words.ini", NULL);
    assert_weighs_enough(COMMAND_BOOK, "size tiny theme ocean,space,farm language fr", chapters);
}

TEST(heavy_plans_push_out_the_longest_unused)
{
    Plans plans = {0};
    g_autoptr(Plan) used = make_plan(COMMAND_SHEET, "title used", NULL);
    g_autoptr(Plan) unused = make_plan(COMMAND_SHEET, "title unused", NULL);
    plans_keep(&plans, used);
    plans_keep(&plans, unused);
    g_autofree char *chapters = write_chapters(500);
    for (size_t offered = 0; offered <= CAP_PLAN_BYTES;) {
        g_autofree char *words = g_strdup_printf("size tiny title %zu", offered);
        g_autoptr(Plan) heavy = make_plan(COMMAND_BOOK, words, chapters);
        plans_keep(&plans, heavy);
        offered += heavy->weight;
        assert_true(plans.weight <= CAP_PLAN_BYTES);
        g_autoptr(Plan) found = plans_find(&plans, used);
        assert_ptr_equal(found, used);
    }
    assert_null(plans_find(&plans, unused));
    plans_clear(&plans);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_plan_weighs_no_less_than_the_memory_that_it_holds),
        cmocka_unit_test(heavy_plans_push_out_the_longest_unused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
