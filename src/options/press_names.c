/* The printers and papers that a book can be made for. */
#include "options/catalogue.h"

const char *printer_name(size_t index)
{
    return (const char *const[]){"kdp", "ingram", "lulu", NULL}[index];
}

const char *stock_name(size_t index)
{
    return (const char *const[]){"white", "cream", NULL}[index];
}
