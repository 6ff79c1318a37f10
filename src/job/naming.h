/* Names the files of a run. No two share a name, and none replaces a file that the run read. */
#ifndef JOB_NAMING_H
#define JOB_NAMING_H

#include "job/target.h"

/* The folders made for a run, each after the one that holds it. Those that a failure has left
 * empty are removed with the list. */
typedef GPtrArray MadeFolders;
void naming_drop_empty_folders(MadeFolders *made_folders);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MadeFolders, naming_drop_empty_folders)

/* An array of Target, which frees their paths and sinks with it. Makes the folders that a name
 * with placeholders asks for. */
GArray *naming_list_targets(const Document *document, MadeFolders *made_folders, Error *error);

/* Before any maze is chosen, refuses a file that has no folder to go in. A name with a placeholder
 * has its folders made later. */
bool naming_check_folders(const FileSettings *files, Error *error);

#endif
