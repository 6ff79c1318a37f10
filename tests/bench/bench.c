/* Runs each job in turn with its yardstick, and prints the ratio of their best times.
 *
 * usage: bench MAZEPRESS BASELINE [PART OF A JOB'S NAME], in an empty folder */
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

/* A command starts with M for mazepress or B for the baseline, and ends with the file it writes. */
typedef struct {
    const char *name, *command, *yardstick;
    double target; /* the highest ratio that is good enough, or 0 */
    int runs;
    bool by_clock; /* from start to exit, where the others count CPU */
} Job;

typedef struct {
    double seconds, megabytes, kilobytes_written;
} Cost;

#define PAGES "M --seed 1 --size 30x40 -n "
#define POSTER "M --seed 1 --size 1000 --paper 2000x2000mm -o poster."
#define BASELINE_POSTER "B 1 1000 1000 5669 5669 base.pdf"
#define MILLION "M --seed 1 --size 1000 --style %s -o million.txt"
#define PICTURES "M --seed 1 -n 40 -o {n}.png"

static const Job jobs[] = {
    {"1,000 pages / baseline", PAGES "1000 -o pages.pdf", "B 1000 30 40 612 792 base.pdf", 1, 7, 0},
    {"200 rounded / lines", PAGES "200 --drawing rounded -o drawn.pdf", PAGES "200 -o pages.pdf", 3,
     3, 0},
    {"200 wavy / lines", PAGES "200 --drawing wavy -o drawn.pdf", PAGES "200 -o pages.pdf", 3, 3,
     0},
    {"200 paths / lines", PAGES "200 --drawing paths -o drawn.pdf", PAGES "200 -o pages.pdf", 3, 3,
     0},
    {"200 tracing / lines", PAGES "200 --drawing tracing -o drawn.pdf", PAGES "200 -o pages.pdf", 3,
     3, 0},
    {"10,000 pages / 1,000", PAGES "10000 -o many.pdf", PAGES "1000 -o pages.pdf", 11, 3, 0},
    {"one sheet / baseline", "M --seed 1 -o one.pdf", "B 1 30 40 612 792 base.pdf", 5, 50, true},
    {"poster / baseline", POSTER "pdf", BASELINE_POSTER, 1, 3, 0},
    {"poster SVG / baseline", POSTER "svg", BASELINE_POSTER, 1, 3, 0},
    {"100 graded / 100 large", "M --seed 1 -n 100 --level 1-10 -o graded.pdf",
     "M --seed 1 -n 100 --size large -o large.pdf", 10, 3, 0},
    {"2,000 organic cells / square", "M --seed 1 --shape organic --size 46x46 -o organic.pdf",
     "M --seed 1 --size 45x45 -o square.pdf", 10, 20, 0},
    {"organic cat / square cat", "M --seed 1 --shape organic --mask cat --size 55 -o organic.pdf",
     "M --seed 1 --mask cat --size 55 -o square.pdf", 10, 20, 0},
    {"3,000 pupils / 300", "M class 3000.txt --seed 1 --key key.pdf -o class.pdf",
     "M class 300.txt --seed 1 --key key.pdf -o class.pdf", 11, 3, 0},
    {"1,000-maze book / 100", "M book --seed 1 -n 1000 --level 1-8 --press -o book.pdf",
     "M book --seed 1 -n 100 --level 1-8 --press -o book.pdf", 0, 3, 0},
    {"40 PNGs, all cores / one", PICTURES, PICTURES " -j 1", 0, 3, true},
};

static char *const *programs;

static pid_t start(char **words)
{
    const pid_t child = fork();
    if (child == 0) {
        dup2(open("log", O_WRONLY | O_CREAT | O_TRUNC, 0666), STDERR_FILENO);
        execv(programs[words[0][0] == 'B'], words);
        _exit(127);
    }
    return child;
}

/* Keeps the lowest time: whatever else the machine does can only add to it. */
static void measure(const char *command, bool by_clock, Cost *best)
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
    best->seconds = MIN(best->seconds, by_clock ? clock : cpu);
    best->megabytes = MAX(best->megabytes, (double)used.ru_maxrss * 1024 / 1e6);
    best->kilobytes_written = (double)file.st_size / 1e3;
}

static void run(const Job *job, const char *only)
{
    if (!strstr(job->name, only))
        return;
    Cost ours = {.seconds = G_MAXDOUBLE}, yardstick = ours;
    for (int i = 0; i < job->runs; i++) {
        measure(job->yardstick, job->by_clock, &yardstick);
        measure(job->command, job->by_clock, &ours);
    }
    const double ratio = ours.seconds / yardstick.seconds;
    g_autofree char *target = job->target > 0 ? g_strdup_printf("%g", job->target) : g_strdup("-");
    printf("%-28s %-5s %8.1f %9.1f %6.2f %6s %8.0f %9.0f %4.0f %9.0f%s\n", job->name,
           job->by_clock ? "clock" : "CPU", ours.seconds * 1e3, yardstick.seconds * 1e3, ratio,
           target, ours.kilobytes_written, yardstick.kilobytes_written, ours.megabytes,
           yardstick.megabytes, job->target > 0 && ratio > job->target ? "  MISSED" : "");
    fflush(stdout);
}

static void run_styles(const char *only)
{
    g_autofree char *digging = g_strdup_printf(MILLION, style_digging.name);
    for (const Style *const *style = styles + 1; *style; style++) {
        g_autofree char *name = g_strdup_printf("%s / digging", (*style)->name);
        g_autofree char *command = g_strdup_printf(MILLION, (*style)->name);
        const double target = strcmp((*style)->name, "aldous-broder") == 0 ? 0 : 5;
        run(&(Job){name, command, digging, target, 3, false}, only);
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

int main(int count, char **words)
{
    if (count < 3)
        return 2;
    programs = words + 1;
    const char *only = count > 3 ? words[3] : "";
    write_roster(300);
    write_roster(3000);
    printf("%-28s %-5s %8s %9s %6s %6s %8s %9s %4s %9s\n", "job / yardstick", "time", "ms",
           "yardstick", "ratio", "target", "KB", "yardstick", "MB", "yardstick");
    for (size_t i = 0; i < G_N_ELEMENTS(jobs); i++)
        run(&jobs[i], only);
    run_styles(only);
    return 0;
}
