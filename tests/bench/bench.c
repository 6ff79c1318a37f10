/* Runs each job in turn with its yardstick, and prints the ratio of their best times.
 *
 * usage: bench MAZEPRESS BASELINE RELEASE_1 [PART OF A JOB'S NAME], in an empty folder */
#include <fcntl.h>
#include <glib.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "styles/style.h"

typedef enum {
    BY_CPU,
    BY_CLOCK,  /* from start to exit */
    BY_MEMORY, /* at its peak */
} Gauge;

/* A command starts with M for mazepress, B for the baseline or R for release 1, and ends with the
 * file that it writes. With no yardstick, the target is in the gauge's own unit. */
typedef struct {
    const char *name, *command, *yardstick;
    double target; /* the highest ratio that is good enough, or 0 */
    int runs;
    Gauge gauge;
} Job;

typedef struct {
    double by[BY_MEMORY + 1]; /* milliseconds, or megabytes */
    double kilobytes_written;
} Cost;

#define PAGES "M --seed 1 --size 30x40 -n "
#define BASELINE_PAGES "B 1000 30 40 612 792 base.pdf"
#define DRAWN(name) PAGES "200 --drawing " name " -o drawn.pdf", PAGES "200 -o pages.pdf", 3, 3
#define BOOK " book --starter adults --seed 1 --printer kdp --cover cover.pdf -o book.pdf"
#define POSTER " --seed 1 --size 1000 --paper 2000x2000mm -o poster."
#define BASELINE_POSTER "B 1 1000 1000 5669 5669 base.pdf"
#define MILLION(style) " --seed 1 --size 1000 --style " style " -o million.txt"
#define BOOK_OF_100(look) "M book --seed 1 -n 100 --level 1-5 " look " -o book.pdf"
#define THEMED(name, drawing)                                                                      \
    BOOK_OF_100("--theme " name), BOOK_OF_100("--drawing " drawing), 2, 9, BY_CPU
#define PICTURES "M --seed 1 -n 40 -o {n}.png"

static const Job jobs[] = {
    {"1,000 pages / baseline", PAGES "1000 -o pages.pdf", BASELINE_PAGES, 0.85, 3, BY_CPU},
    {"1,000 pages / baseline", PAGES "1000 -o pages.pdf", BASELINE_PAGES, 0.65, 3, BY_CLOCK},
    {"adults' book / release 1", "M" BOOK, "R" BOOK, 0.45, 3, BY_CLOCK},
    {"digging text / release 1", "M" MILLION("digging"), "R" MILLION("digging"), 0.33, 5, BY_CPU},
    {"kruskal text / release 1", "M" MILLION("kruskal"), "R" MILLION("kruskal"), 0.33, 5, BY_CPU},
    {"10,000 pages", PAGES "10000 -o many.pdf", NULL, 40, 1, BY_MEMORY},
    {"poster / release 1", "M" POSTER "pdf", "R" POSTER "pdf", 1, 1, BY_MEMORY},
    {"one sheet / baseline", "M --seed 1 -o one.pdf", "B 1 30 40 612 792 base.pdf", 10, 50,
     BY_CLOCK},
    {"200 rounded / lines", DRAWN("rounded"), BY_CPU},
    {"200 wavy / lines", DRAWN("wavy"), BY_CPU},
    {"200 paths / lines", DRAWN("paths"), BY_CPU},
    {"200 tracing / lines", DRAWN("tracing"), BY_CPU},
    {"10,000 pages / 1,000", PAGES "10000 -o many.pdf", PAGES "1000 -o pages.pdf", 11, 1, BY_CPU},
    {"poster / baseline", "M" POSTER "pdf", BASELINE_POSTER, 1, 2, BY_CPU},
    {"poster SVG / baseline", "M" POSTER "svg", BASELINE_POSTER, 1, 2, BY_CPU},
    {"100 graded / 100 large", "M --seed 1 -n 100 --level 1-10 -o graded.pdf",
     "M --seed 1 -n 100 --size large -o large.pdf", 10, 3, BY_CPU},
    {"2,000 organic cells / square", "M --seed 1 --shape organic --size 46x46 -o organic.pdf",
     "M --seed 1 --size 45x45 -o square.pdf", 10, 20, BY_CPU},
    {"organic cat / square cat", "M --seed 1 --shape organic --mask cat --size 55 -o organic.pdf",
     "M --seed 1 --mask cat --size 55 -o square.pdf", 10, 20, BY_CPU},
    {"3,000 pupils / 300", "M class 3000.txt --seed 1 --key key.pdf -o class.pdf",
     "M class 300.txt --seed 1 --key key.pdf -o class.pdf", 11, 2, BY_CPU},
    {"300 with a field / plain",
     "M class 300.txt --seed 1 --lesson multiples:7 --key key.pdf -o class.pdf",
     "M class 300.txt --seed 1 --key key.pdf -o class.pdf", 5, 3, 0},
    {"300 with a quiz / plain",
     "M class 300.txt --seed 1 --lesson times:7 --key key.pdf -o class.pdf",
     "M class 300.txt --seed 1 --key key.pdf -o class.pdf", 5, 3, 0},
    {"300 hidden names / plain",
     "M class names.txt --seed 1 --reveal {first} --key key.pdf -o class.pdf",
     "M class names.txt --seed 1 --key key.pdf -o class.pdf", 5, 3, BY_CPU},
    {"1,000-maze book / 100", "M book --seed 1 -n 1000 --level 1-8 --press -o book.pdf",
     "M book --seed 1 -n 100 --level 1-8 --press -o book.pdf", 0, 2, BY_CPU},
    {"themed book, rounded / plain", THEMED("dinosaurs", "lines")},
    {"themed book, wavy / plain", THEMED("ocean", "lines")},
    {"themed book, paths / plain", THEMED("farm", "lines")},
    {"themed book, wavy / wavy", THEMED("ocean", "wavy")},
    {"themed book, paths / paths", THEMED("farm", "paths")},
    {"themed book", BOOK_OF_100("--theme farm"), NULL, 100, 1, BY_MEMORY},
    {"40 PNGs, all cores / one", PICTURES, PICTURES " -j 1", 0, 3, BY_CLOCK},
};

static char *const *programs;

static const char *program_of(const char *command)
{
    static const char letters[] = "MBR";
    return programs[strchr(letters, *command) - letters];
}

static pid_t start(char **words)
{
    const pid_t child = fork();
    if (child == 0) {
        dup2(open("log", O_WRONLY | O_CREAT | O_TRUNC, 0666), STDERR_FILENO);
        execv(program_of(words[0]), words);
        _exit(127);
    }
    return child;
}

/* Keeps the lowest cost: whatever else the machine does can only add to it. */
static void measure(const char *command, Cost *best)
{
    g_auto(GStrv) words = g_strsplit(command, " ", -1);
    const char *output = words[g_strv_length(words) - 1];
    unlink(output);

    int status = -1;
    struct rusage used = {0};
    const gint64 started = g_get_monotonic_time();
    wait4(start(words), &status, 0, &used);
    const double clock = (double)(g_get_monotonic_time() - started) / 1e6;
    if (status != 0)
        g_error("failed: %s", command);

    const double cpu = (double)(used.ru_utime.tv_sec + used.ru_stime.tv_sec) +
                       (double)(used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1e6;
    struct stat file = {0};
    stat(output, &file);
    best->by[BY_CPU] = MIN(best->by[BY_CPU], cpu * 1e3);
    best->by[BY_CLOCK] = MIN(best->by[BY_CLOCK], clock * 1e3);
    best->by[BY_MEMORY] = MIN(best->by[BY_MEMORY], (double)used.ru_maxrss * 1024 / 1e6);
    best->kilobytes_written = (double)file.st_size / 1e3;
}

static void print_row(const Job *job, const Cost *ours, const Cost *yardstick)
{
    static const char *const units[] = {"CPU ms", "clock ms", "MB"};
    const double cost = ours->by[job->gauge];
    const double ratio = job->yardstick ? cost / yardstick->by[job->gauge] : cost;
    g_autofree char *target = job->target > 0 ? g_strdup_printf("%g", job->target) : g_strdup("-");
    printf("%-28s %-8s %8.1f ", job->name, units[job->gauge], cost);
    if (job->yardstick)
        printf("%9.1f %6.2f %6s %8.0f %9.0f %4.0f %9.0f", yardstick->by[job->gauge], ratio, target,
               ours->kilobytes_written, yardstick->kilobytes_written, ours->by[BY_MEMORY],
               yardstick->by[BY_MEMORY]);
    else
        printf("%23s %8.0f", target, ours->kilobytes_written);
    puts(job->target > 0 && ratio > job->target ? "  MISSED" : "");
    fflush(stdout);
}

static void run(const Job *job, const char *only)
{
    if (!strstr(job->name, only))
        return;
    if (job->yardstick && access(program_of(job->yardstick), X_OK) != 0) {
        printf("%-28s skipped, as its yardstick is not built\n", job->name);
        return;
    }
    Cost ours = {{G_MAXDOUBLE, G_MAXDOUBLE, G_MAXDOUBLE}, 0}, yardstick = ours;
    for (int i = 0; i < job->runs; i++) {
        if (job->yardstick)
            measure(job->yardstick, &yardstick);
        measure(job->command, &ours);
    }
    print_row(job, &ours, &yardstick);
}

static void run_styles(const char *only)
{
    g_autofree char *digging = g_strdup_printf("M" MILLION("%s"), style_digging.name);
    for (const Style *const *style = styles + 1; *style; style++) {
        g_autofree char *name = g_strdup_printf("%s / digging", (*style)->name);
        g_autofree char *command = g_strdup_printf("M" MILLION("%s"), (*style)->name);
        const double target =
            (*style)->is_one_way || strcmp((*style)->name, "aldous-broder") == 0 ? 0 : 5;
        run(&(Job){name, command, digging, target, 3, BY_CPU}, only);
    }
}

static void write_roster(int pupils)
{
    g_autofree char *name = g_strdup_printf("%d.txt", pupils);
    g_autoptr(GString) roster = g_string_new("Name\n");
    for (int i = 0; i < pupils; i++)
        g_string_append_printf(roster, "Pupil %d\n", i + 1);
    g_file_set_contents(name, roster->str, -1, NULL);
}

/* 300 of them, all different, of 3 to 9 letters. */
static void write_names(void)
{
    g_auto(GStrv) heads =
        g_strsplit("Al Be Cor Da El Fi Gwen Ha Is Jo Ka Lu Ma No Pe Ro Sa Ti Va Ze", " ", -1);
    g_auto(GStrv) tails =
        g_strsplit("n ra na lia bel ric mon thy lina stin dora ssa vier lip mund", " ", -1);
    g_autoptr(GString) roster = g_string_new("First name,Last name\n");
    for (char **head = heads; *head; head++)
        for (char **tail = tails; *tail; tail++)
            g_string_append_printf(roster, "%s%s,Lee\n", *head, *tail);
    g_file_set_contents("names.txt", roster->str, -1, NULL);
}

int main(int count, char **words)
{
    if (count < 4)
        return 2;
    programs = words + 1;
    const char *only = count > 4 ? words[4] : "";
    write_roster(300);
    write_roster(3000);
    write_names();
    printf("%-28s %-8s %8s %9s %6s %6s %8s %9s %4s %9s\n", "job / yardstick", "by", "ours",
           "yardstick", "ratio", "target", "KB", "yardstick", "MB", "yardstick");
    for (size_t i = 0; i < G_N_ELEMENTS(jobs); i++)
        run(&jobs[i], only);
    run_styles(only);
    return 0;
}
