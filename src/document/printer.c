#include "document/printer.h"

bool printer_prepare(Document *document, uint32_t page_count, Error *error)
{
    (void)page_count;
    return !options_has(document->options, OPTION_PRINTER) ||
           error_option(error, "printer", "no printer's rules are known");
}

bool printer_finish(Document *document, Error *error)
{
    return !options_has(document->options, OPTION_COVER) ||
           error_option(error, "cover", "a cover needs a printer's rules");
}
