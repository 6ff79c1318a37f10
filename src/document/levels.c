#include "document/levels.h"

static bool measure(const Document *document, Puzzle *puzzle, Error *error)
{
    Maze *maze = maze_create(&puzzle->recipe, document->grids, error);
    const bool measured = maze && effort_measure(maze, &puzzle->effort, error);
    maze_destroy(maze);
    return measured;
}

static bool settle_chapter(const Document *document, const Chapter *chapter, Error *error)
{
    const Span span = chapter->puzzles;
    const bool is_printed = !document->settings->files.pageless &&
                            design_mentions(chapter->settings->designs, "{level}");
    for (uint32_t i = span.first; i < span.first + span.count; i++) {
        Puzzle *puzzle = document_puzzle(document, i);
        if (puzzle->level != LEVEL_NONE || (!puzzle->effort && !is_printed))
            continue;
        if (!puzzle->effort && (!report_progress(document->request.reporter, "grading", i,
                                                 document->puzzles->len, error) ||
                                !measure(document, puzzle, error)))
            return false;
        const Level level = CLAMP(effort_level(puzzle->effort), LEVEL_LOWEST,
                                  level_ceiling(chapter->settings->mazes.levels.to));
        puzzle->level = (level + LEVEL_UNIT / 2) / LEVEL_UNIT * LEVEL_UNIT;
    }
    return true;
}

bool levels_settle(const Document *document, Error *error)
{
    for (size_t i = 0; i < document->chapters->len; i++)
        if (!settle_chapter(document, document_chapter(document, i), error))
            return false;
    return true;
}
