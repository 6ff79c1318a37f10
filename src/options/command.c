#include "options/command.h"

#include <stdint.h>

const CommandSpec commands[COMMAND_COUNT] = {
    [COMMAND_SHEET] =
        {"sheet", "", 0, 0, "print puzzle sheets (the default command)",
         "mazepress --theme ocean --level 2\n"
         "mazepress --mask cat --shape organic --level 3 -o cat.pdf\n"
         "mazepress --shape square,circle,hexagon --count 12 --per-page 4 --answers\n",
         "level theme mask shape lesson count per-page answers paper output"},
    [COMMAND_DAILY] = {"daily", "", 0, 0, "print the maze of a date",
                       "mazepress daily --previous-answer\n"
                       "mazepress daily --date 2027-03-01 --days 31 -o 'march/{date}.svg'\n"
                       "mazepress daily --every 7 --days 12 --paper 85x100mm --margin 2mm\n",
                       "date days every previous-answer theme paper output"},
    [COMMAND_REPRINT] = {"reprint", "CODE...", 1, SIZE_MAX,
                         "print the mazes with these codes again",
                         "mazepress reprint CODE --template large-print\n",
                         "mask theme template per-page answers paper output"},
    [COMMAND_ANSWER] = {"answer", "CODE...", 1, SIZE_MAX, "print only the answers for these codes",
                        "mazepress answer CODE --open\n", "mask per-page paper output open"},
    [COMMAND_BOOK] = {"book", "[FILE.ini|.zip]", 0, 1, "make a workbook, and its cover",
                      "mazepress book --count 100 --level 1-8 --title 'Rainy Days'\n"
                      "mazepress book --starter ages-8-12\n"
                      "mazepress list books ages-8-12 > my-book.ini\n"
                      "mazepress book my-book.ini --printer kdp -o book.pdf --cover cover.pdf\n",
                      "starter total level theme title author paper booklet printer cover output"},
    [COMMAND_CLASS] = {"class", "ROSTER", 1, 1, "print a named maze for each pupil",
                       "mazepress class roster.csv -o class.pdf --key key.pdf\n"
                       "mazepress class roster.xlsx --level 3 -o 'sheets/{name}.pdf'\n",
                       "level theme lesson reveal count same name-column key paper output"},
    [COMMAND_PLAY] = {"play", "[CODE]", 0, 1,
                      "play in the terminal; with no --size, the maze fits it",
                      "mazepress play\n"
                      "mazepress play --daily\n"
                      "mazepress play --arcade\n"
                      "mazepress play --shape hexagon --size small --animate 3\n",
                      "daily arcade continue shape size level mask keys ascii"},
    [COMMAND_SCORES] = {"scores", "", 0, 0, "show the terminal game's records",
                        "mazepress scores\n", NULL},
    [COMMAND_SERVE] = {"serve", "", 0, 0, "open the print studio and the game to a browser",
                       "mazepress serve --open\n"
                       "mazepress serve --public-url https://school.example/mazes/\n",
                       NULL},
    [COMMAND_LIST] = {"list", "WHAT [NAME]", 1, 2, "list what an option can be, or show one's file",
                      "mazepress list styles\n"
                      "mazepress list templates kids > mine.ini\n",
                      NULL},
};

const char *command_name(size_t index)
{
    return index < COMMAND_COUNT ? commands[index].name : NULL;
}
